"""Pictures in Django's default storage, each named by its contents."""

from django.core.files.base import ContentFile
from django.core.files.storage import FileSystemStorage, default_storage
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotModified

from casefiles.formats.pictures import CONTENT_TYPES, Picture
from casefiles.frame.middleware import POLICY_HEADER
from casefiles.frame.steady_writing import flush_file

FOLDER = "pictures"
# A second guard behind the cleaning: opened on its own, an SVG still runs nothing and loads nothing.
PICTURE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"


def stored_name(content_name: str) -> str:
    return f"{FOLDER}/{content_name}"


def store_picture(picture: Picture) -> str:
    return store_content(stored_name(picture.content_name), picture.content)


def store_content(name: str, content: bytes) -> str:
    if default_storage.exists(name):
        if default_storage.size(name) == len(content):
            return name
        # Cut short by a crash or a full disk.
        default_storage.delete(name)
    name = default_storage.save(name, ContentFile(content))
    if isinstance(default_storage, FileSystemStorage):
        flush_file(default_storage.path(name))
    return name


def read_picture(file: str) -> bytes:
    with default_storage.open(file) as stored:
        return stored.read()


def picture_response(request: HttpRequest, file: str) -> HttpResponse:
    """The caller has decided that this visitor may see the picture."""
    digest, _, extension = file.rpartition("/")[2].rpartition(".")
    tag = f'"{digest[:20]}"'
    response: HttpResponse
    if request.META.get("HTTP_IF_NONE_MATCH") == tag:
        response = HttpResponseNotModified()
    else:
        try:
            response = HttpResponse(read_picture(file), content_type=CONTENT_TYPES[extension])
        except FileNotFoundError as error:
            raise Http404 from error
    response["ETag"] = tag
    response["Cache-Control"] = "private, no-cache"
    response[POLICY_HEADER] = PICTURE_POLICY
    return response
