"""What the pages for files have in common."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header

WORKBENCH = "admin:cases_case_change"
CONTENT_TYPES = {
    "yaml": "application/yaml",
    "zip": "application/zip",
    "md": "text/markdown; charset=utf-8",
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    "csv": "text/csv; charset=utf-8",
    "tsv": "text/tab-separated-values; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


# Released, so it stays, though no page calls it.
def posted(request: HttpRequest) -> tuple[Any, Any]:
    """The arguments that bind a form, if one was sent."""
    return (request.POST, request.FILES) if request.method == "POST" else (None, None)


def download(content: bytes, name: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, CONTENT_TYPES[name.rpartition(".")[2]], headers=headers)
