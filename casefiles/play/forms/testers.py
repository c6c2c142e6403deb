from django import forms

from casefiles.cases.models.testers import CLOSING_QUESTIONS
from casefiles.play.forms.base import ActionForm, PageField, TextField


class CommentForm(ActionForm):
    about = PageField()
    text = TextField()


class ClosingAnswerForm(ActionForm):
    about = forms.ChoiceField(choices=CLOSING_QUESTIONS)
    text = TextField()
    seen = TextField()
