import docx
from playwright.sync_api import expect

from casefiles.formats.limits import MAX_PICTURE_BYTES
from tests.support.cases import TEAPOT
from tests.support.files import phone_photo
from tests.support.signed_in import SignedInAuthor


def test_an_author_imports_a_case_then_a_sheet_then_photos(page, server, tmp_path, assert_accessible):
    SignedInAuthor(server, "importer", {}).sign_in(page).goto("/admin/files/import/")
    page.get_by_label("Manuscript or case file").set_input_files(TEAPOT)
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("belongs to another author")
    page.get_by_label("Manuscript or case file").set_input_files(TEAPOT)
    page.get_by_label("Another short name").fill("imported-teapot")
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

    page.goto(f"{files}/photos/")
    scans = [
        {"name": f"Scan {n}.jpg", "mimeType": "image/jpeg", "buffer": phone_photo()} for n in (10, 9, 11)
    ]
    photos.set_input_files(scans)
    page.get_by_role("button", name="Add the photos").click()
    expect(page.get_by_label("Scan 9.jpg")).to_have_value("1")
    page.get_by_label("Scan 10.jpg").fill("20")
    page.get_by_role("button", name="Count on from here").click()
    expect(page.get_by_label("Scan 11.jpg")).to_have_value("21")
    assert_accessible(page)
    page.get_by_role("button", name="Make these changes").click()
    expect(page.locator(".messagelist")).to_contain_text("Pictures placed: 3.")

    page.goto(f"{files}/manuscript/")
    with page.expect_download() as download:
        page.get_by_role("link", name="Manuscript (Word)").click()
    document = docx.Document(download.value.path())
    document.add_heading("The cellar")
    document.add_paragraph("[[Go: Climb back -> The loby]]")
    document.save(tmp_path / "teapot.docx")
    page.get_by_label("Manuscript", exact=True).set_input_files(tmp_path / "teapot.docx")
    page.get_by_role("button", name="Preview the changes").click()
    expect(page.get_by_label("Point it to “The lobby”")).to_be_checked()
    expect(page.locator(".transfer")).to_contain_text("New: 1. Changed: 0. Removed: 0.")
    assert_accessible(page)
    page.get_by_role("button", name="Make these changes").click()
    expect(page.get_by_role("link", name="Undo this")).to_be_visible()

    exported = server.run("exportcase", "imported-teapot")
    assert "title: The lobby" in exported and "image: card-21.jpg" in exported and "Climb back" in exported
