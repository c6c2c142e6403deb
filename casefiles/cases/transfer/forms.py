"""The upload forms. static/transfer/upload.js reads their limits, to refuse a file before it is sent."""

from typing import Any

from django import forms
from django.conf import settings

from casefiles.formats import limits

PICTURES = "image/jpeg,image/png,image/webp,image/gif,image/bmp,image/tiff,image/svg+xml,.zip"


def _limited(file_bytes: int, zip_bytes: int, accept: str) -> dict[str, Any]:
    return {
        "accept": accept,
        "data-file-limit": file_bytes // limits.MEGABYTE,
        "data-zip-limit": zip_bytes // limits.MEGABYTE,
        # One is left for the sheet that pictures may come with.
        "data-count-limit": settings.DATA_UPLOAD_MAX_NUMBER_FILES - 1,
    }


class ManyFilesInput(forms.FileInput):
    allow_multiple_selected = True


class PicturesField(forms.Field):
    """Any number of files. What they hold is judged later, so that every fault is named at once."""

    widget = ManyFilesInput

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return _limited(limits.MAX_PICTURE_BYTES, limits.MAX_ZIP_BYTES, PICTURES)


class CaseFileForm(forms.Form):
    file = forms.FileField(
        label="Case file",
        help_text="YAML, or a zip with case.yaml and its pictures.",
        widget=forms.FileInput(_limited(limits.MAX_TEXT_FILE_BYTES, limits.MAX_ZIP_BYTES, ".yaml,.yml,.zip")),
    )
    slug = forms.SlugField(
        required=False,
        max_length=100,
        label="Another slug",
        help_text="Optional. Imports the case under this slug, and not the one in the file.",
    )


class SheetForm(forms.Form):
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


class PhotosForm(forms.Form):
    photos = PicturesField(label="Photos or scans", help_text="Loose, or in a zip.")
    public = forms.BooleanField(
        required=False,
        label="These pictures are mine to share",
        help_text="Unless this is ticked, the case becomes unlisted: it starts only from its secret link.",
    )
