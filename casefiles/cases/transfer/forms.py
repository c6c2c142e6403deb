"""The upload forms. static/transfer/upload.js reads their limits, to refuse a file before it is sent."""

from functools import cached_property

from crispy_forms.helper import FormHelper
from crispy_forms.layout import Field, Layout
from django import forms
from django.conf import settings

from casefiles.formats import limits
from casefiles.formats.pictures import ACCEPT

PICTURES = f"{ACCEPT},.zip"
MANUSCRIPTS = ".docx,.md,.markdown"


def _limited(file_bytes: int, zip_bytes: int, accept: str) -> dict[str, str | int]:
    return {
        "accept": accept,
        "data-file-limit": file_bytes // limits.MEGABYTE,
        "data-zip-limit": zip_bytes // limits.MEGABYTE,
        "data-docx-limit": limits.MAX_MANUSCRIPT_BYTES // limits.MEGABYTE,
        "data-total-limit": limits.MAX_UPLOAD_BYTES // limits.MEGABYTE,
        # One is left for the sheet that pictures may come with.
        "data-count-limit": settings.DATA_UPLOAD_MAX_NUMBER_FILES - 1,
    }


class ManyFilesInput(forms.FileInput):
    allow_multiple_selected = True


class PicturesField(forms.Field):
    """Any number of files. What they hold is judged later, so that every fault is named at once."""

    widget = ManyFilesInput

    def widget_attrs(self, widget: forms.Widget) -> dict[str, str | int]:
        return _limited(limits.MAX_PICTURE_BYTES, limits.MAX_UPLOAD_BYTES, PICTURES)


class UploadForm(forms.Form):
    button = "Preview the changes"

    @cached_property
    def helper(self) -> FormHelper:
        helper = FormHelper()
        helper.form_tag, helper.disable_csrf = False, True
        helper.layout = Layout(Field(*self.fields, template="transfer/field.html"))
        return helper


class ManuscriptForm(UploadForm):
    file = forms.FileField(
        label="Manuscript",
        help_text="A Word file (.docx), or Markdown (.md). From Google Docs, download it as Word.",
        widget=forms.FileInput(_limited(limits.MAX_TEXT_FILE_BYTES, limits.MAX_UPLOAD_BYTES, MANUSCRIPTS)),
    )


class CaseFileForm(UploadForm):
    button = "Import"
    file = forms.FileField(
        label="Manuscript or case file",
        help_text="A Word file (.docx), Markdown (.md), or a case that was exported (.zip or .yaml).",
        widget=forms.FileInput(
            _limited(limits.MAX_TEXT_FILE_BYTES, limits.MAX_UPLOAD_BYTES, f"{MANUSCRIPTS},.yaml,.yml,.zip")
        ),
    )
    slug = forms.SlugField(
        required=False,
        max_length=100,
        label="Another short name",
        help_text="Optional. The last part of the case’s address, such as muddy-boot.",
        error_messages={"invalid": "Use only letters without accents, digits, hyphens and underscores."},
    )


class SheetForm(UploadForm):
    sheet = forms.FileField(
        help_text="CSV, TSV or xlsx.",
        widget=forms.FileInput(
            _limited(limits.MAX_TEXT_FILE_BYTES, limits.MAX_TEXT_FILE_BYTES, ".csv,.tsv,.txt,.xlsx")
        ),
    )
    pictures = PicturesField(
        required=False,
        help_text="Optional. Those that the image column names and the case does not have yet.",
    )


class PhotosForm(UploadForm):
    button = "Add the photos"
    photos = PicturesField(
        label="Photos or scans",
        help_text=f"Up to {settings.DATA_UPLOAD_MAX_NUMBER_FILES - 1} at a time, or a zip of more.",
    )
    public = forms.BooleanField(
        required=False,
        label="These pictures are mine to share",
        help_text="Unless this is ticked, the case becomes unlisted: it starts only from its secret link.",
    )
