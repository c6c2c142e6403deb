from django.http import HttpResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from casefiles.frame.models import Attempt
from suspects.urls import urlpatterns as real_patterns


@csrf_exempt
def one_insert(request):
    Attempt.objects.create(kind="floor", address=request.POST["card"])
    return HttpResponse("done")


urlpatterns = [path("floor/", one_insert), *real_patterns]
