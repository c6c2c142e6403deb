"""A question's page: its answer, the evidence for it, and a box in which to try answers."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.template.loader import render_to_string

from casefiles.cases.admin.draft_forms import DraftForm, RowForm
from casefiles.cases.admin.fields import LinesField, NumbersField, SpellingsField, typed
from casefiles.cases.admin.part_admin import PartAdmin
from casefiles.cases.admin.rows import RowsInline
from casefiles.cases.models import Evidence, Question
from casefiles.formats.limits import MAX_LABEL, MAX_QUESTIONS
from casefiles.rules import case as rules
from casefiles.rules.moves import MAX_ANSWER_LENGTH
from casefiles.rules.verdicts import propose

MAX_TRIALS = 50


class QuestionForm(DraftForm):
    position = forms.IntegerField(label="Number", min_value=1)
    accept = SpellingsField(
        label="A right answer names",
        longest=MAX_LABEL,
        help_text="One line for each thing that it must name, with commas between the ways to say it: "
        "“gardener, Tom Reed, Tom”. Left empty, players judge every answer themselves.",
    )
    reject = LinesField(
        label="A wrong answer names", longest=MAX_LABEL, help_text="One to a line: the other suspects, say."
    )
    hints = LinesField(help_text="One to a line, the gentlest first.")
    points = NumbersField(
        rows=2,
        help_text="Only if this question is worth more or less than the others: one number for each of the "
        "case’s thresholds, one to a line.",
    )

    class Meta:
        labels = {"text": "Question"}
        help_texts = {"answer": "Shown with the solution."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        order = [*self.draft.questions.values_list("pk", flat=True), None]
        self.initial["position"] = order.index(self.instance.pk) + 1

    def clean_position(self) -> int:
        others = self.others().count()
        if others >= MAX_QUESTIONS:
            raise forms.ValidationError(f"A case can have at most {MAX_QUESTIONS} questions.")
        return min(self.cleaned_data["position"], others + 1)


class EvidenceForm(RowForm):
    class Meta:
        model = Evidence
        fields = ["cards", "documents", "links"]
        widgets = dict.fromkeys(fields, forms.CheckboxSelectMultiple)


class EvidenceInline(RowsInline):
    model = Evidence
    fk_name = "question"
    form = EvidenceForm
    verbose_name = "a set of evidence"
    verbose_name_plural = "Evidence"
    explanation = (
        "Tick all that players need in order to deduce the answer; par is worked out from it. "
        "If there is another way to the answer, add another set. Any one set is enough."
    )


@admin.register(Question)
class QuestionAdmin(PartAdmin):
    form = QuestionForm
    inlines = [EvidenceInline]
    change_form_template = "admin/cases/edit_question.html"
    section = "questions"
    fieldsets = [
        (None, {"fields": [("position", "text"), "answer", "accept", "reject"]}),
        ("Hints and points", {"fields": ["hints", "points"], "classes": ["below"]}),
    ]

    def save_model(self, request: HttpRequest, obj: Question, form: Any, change: bool) -> None:
        obj.save()
        order = list(form.others())
        order.insert(obj.position - 1, obj)
        for position, question in enumerate(order, 1):
            question.position = position
        Question.objects.bulk_update(order, ["position"])

    def preview(self, form: Any, formsets: list[Any]) -> str:
        accept = tuple(map(tuple, typed(form, "accept") or ()))
        question = rules.Question("", accept=accept, reject=tuple(typed(form, "reject") or ()))
        answers = [line for line in form.data.get("trials", "").splitlines() if line.strip()][:MAX_TRIALS]
        trials = [(answer, propose(question, answer[:MAX_ANSWER_LENGTH])) for answer in answers]
        return render_to_string("admin/cases/preview/verdicts.html", {"trials": trials})
