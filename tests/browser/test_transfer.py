from playwright.sync_api import expect

from casefiles.formats.limits import MAX_PICTURE_BYTES
from tests.support.cases import TEAPOT
from tests.support.files import phone_photo
from tests.support.signed_in import SignedInAuthor


def test_an_author_imports_a_case_then_a_sheet_then_photos(page, server, tmp_path):
    SignedInAuthor(server, "importer", {}).sign_in(page).goto("/admin/files/import/")
    page.get_by_label("Manuscript or case file").set_input_files(TEAPOT)
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("belongs to another author")
    page.get_by_label("Manuscript or case file").set_input_files(TEAPOT)
    page.get_by_label("Another web address").fill("imported-teapot")
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.locator(".messagelist")).to_contain_text("Imported “The Cold Teapot”")
    files = f"/admin/files/{page.url.split('/')[-3]}"

    page.goto(f"{files}/sheet/")
    with page.expect_download() as download:
        page.get_by_role("link", name="Template (CSV)").click()
    sheet = tmp_path / download.value.suggested_filename
    sheet.write_bytes(download.value.path().read_bytes().replace(b"The hall", b"The lobby"))
    page.get_by_label("Sheet", exact=True).set_input_files(sheet)
    page.get_by_role("button", name="Preview the changes").click()
    expect(page.locator("ins")).to_have_text("The lobby")
    page.get_by_role("button", name="Make these changes").click()
    expect(page.locator(".messagelist")).to_contain_text("Changed: 1. Unchanged: 11.")

    page.goto(f"{files}/photos/")
    photos = page.get_by_label("Photos or scans")
    (tmp_path / "1.jpg").write_bytes(bytes(MAX_PICTURE_BYTES + 1))
    photos.set_input_files(tmp_path / "1.jpg")
    expect(photos).to_have_js_property("validationMessage", "1.jpg is larger than the limit of 20 MB.")
    for name in ("2.jpg", "3.jpg"):
        (tmp_path / name).write_bytes(phone_photo())
    photos.set_input_files([tmp_path / "2.jpg", tmp_path / "3.jpg"])
    page.get_by_role("button", name="Add the photos").click()
    expect(page.locator(".messagelist")).to_contain_text("Pictures placed: 2. The case is unlisted.")

    exported = server.run("exportcase", "imported-teapot")
    assert "title: The lobby" in exported and "image: card-3.jpg" in exported
