from casefiles.cases.transfer.uploads import Upload
from casefiles.formats.pictures import clean_picture
from tests.support.cases import SQUARE
from tests.support.files import upload
from tests.support.roles import AUTHOR, AUTHORS, Rule, rows

PICTURE = clean_picture(SQUARE)
ROUTES = {
    **rows("transfer:", "import_case starter_docx starter_md", AUTHORS),
    **rows("transfer:", "export_yaml export_zip export_docx export_md", AUTHOR),
    **rows("transfer:", "manuscript photos card_sheet upload", AUTHOR),
    **rows("transfer:", "template_xlsx template_csv template_tsv", AUTHOR),
    "transfer:thumbnail": Rule(AUTHOR, values={"name": PICTURE.content_name}),
}


def values(world):
    waiting = Upload("photos", world.clients["author"].user.pk, world.draft.pk)
    waiting.receive({"photos": [upload("scan.svg", SQUARE)]})
    (waiting.work / PICTURE.content_name).write_bytes(PICTURE.content)
    return {"upload_key": waiting.key}
