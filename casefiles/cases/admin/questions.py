"""A question's page: its answer, the evidence for it, and a box in which to try answers."""

from django import forms
from django.template.loader import render_to_string

from casefiles.cases.admin.draft_forms import DraftForm
from casefiles.cases.admin.fields import LinesField, NumbersField, PhrasesField, SpellingsField, typed
from casefiles.cases.admin.layout import Folded, Group, Line, RowList, laid_out
from casefiles.cases.admin.parts import PartEditor
from casefiles.cases.admin.rows import Rows
from casefiles.cases.models import Case, Deduction, Evidence, Question
from casefiles.formats.limits import MAX_LABEL, MAX_QUESTIONS
from casefiles.rules import case as rules
from casefiles.rules.moves import MAX_ANSWER_LENGTH
from casefiles.rules.verdicts import propose

MAX_TRIALS = 50


def _number_of(question: Question, draft: Case) -> int:
    """A new one comes last."""
    return [*draft.questions.values_list("pk", flat=True), None].index(question.pk) + 1


class QuestionForm(DraftForm):
    position = forms.IntegerField(label="Number", min_value=1)
    accept = SpellingsField(
        label="A right answer names",
        longest=MAX_LABEL,
        help_text="One line for each thing that it must name, with commas between the ways to say it: "
        "“gardener, Tom Reed, Tom”. Left empty, players judge every answer themselves.",
    )
    reject = PhrasesField(
        label="A wrong answer names",
        longest=MAX_LABEL,
        help_text="The other suspects, say, with commas between them or one to a line.",
    )
    options = LinesField(
        longest=MAX_LABEL, help_text="One to a line. The answer above must be one of them, word for word."
    )
    right_examples = LinesField(label="Always right")
    wrong_examples = LinesField(label="Always wrong")
    hints = LinesField(help_text="One to a line, the gentlest first.")
    points = NumbersField(
        rows=2,
        help_text="Only if this question is worth more or less than the others: one number for each of the "
        "case’s thresholds, one to a line.",
    )

    class Meta(DraftForm.Meta):
        model = Question
        fields = [
            *("position", "text", "answer", "accept", "reject", "options"),
            *("right_examples", "wrong_examples", "hints", "points"),
        ]
        labels = {"text": "Question"}
        help_texts = {"answer": "Shown with the solution."}

    def prepare(self) -> None:
        self.initial["position"] = _number_of(self.instance, self.draft)

    def clean_position(self) -> int:
        others = self.others().count()
        if others >= MAX_QUESTIONS:
            raise forms.ValidationError(f"A case can have at most {MAX_QUESTIONS} questions.")
        return min(self.cleaned_data["position"], others + 1)

    def clean(self) -> None:
        answer, options = self.cleaned_data.get("answer"), self.cleaned_data.get("options")
        if answer and options and answer not in options:
            self.add_error(
                "answer", "This question has options, so its answer must be one of them, word for word."
            )


class EvidenceForm(DraftForm):
    class Meta(DraftForm.Meta):
        model = Evidence
        fields = ["cards", "documents", "links"]


class EvidenceRows(Rows):
    name = "evidence"
    form_class = EvidenceForm
    parent_column = "question"
    one_more = "a set of evidence"
    explanation = (
        "Tick all that players need in order to deduce the answer; par is worked out from it. "
        "If there is another way to the answer, add another set. Any one set is enough."
    )


class DeductionForm(DraftForm):
    class Meta(DraftForm.Meta):
        model = Deduction
        fields = ["text", "cards", "documents", "links"]
        labels = {"text": "The deduction"}


class ReasoningRows(Rows):
    name = "reasoning"
    form_class = DeductionForm
    parent_column = "question"
    one_more = "a step"
    ordered = True
    explanation = (
        "The chain of deductions, which players see after the end. Tick what each step rests on. "
        "With no set of evidence above, all that the steps rest on is the evidence."
    )


class QuestionEditor(PartEditor[Question]):
    model = Question
    form_class = QuestionForm
    lists = (EvidenceRows, ReasoningRows)
    template = "admin/cases/edit_question.html"
    section = "questions"
    layout = laid_out(
        Group("", Line("position", "text"), "answer", "accept", "reject"),
        Folded("Let players pick from options", "options"),
        Folded(
            "Judge some answers yourself",
            Line("right_examples", "wrong_examples"),
            explanation="Whole answers, one to a line. Each gets its verdict whatever the lists above say.",
        ),
        Group("Evidence", RowList("evidence"), Folded("Explain the reasoning", RowList("reasoning"))),
        Group("Hints and points", "hints", "points"),
    )

    def save(self) -> None:
        super().save()
        order = list(self.draft.questions.exclude(pk=self.row.pk))
        order.insert(self.row.position - 1, self.row)
        for position, question in enumerate(order, 1):
            question.position = position
        Question.objects.bulk_update(order, ["position"])

    def page_name(self) -> str:
        return f"question {_number_of(self.row, self.draft)}"

    def preview(self) -> str:
        def lines(name: str) -> tuple[str, ...]:
            return tuple(typed(self.filling.form, name) or ())

        question = rules.Question(
            "",
            answer=typed(self.filling.form, "answer") or "",
            accept=tuple(map(tuple, lines("accept"))),
            reject=lines("reject"),
            options=lines("options"),
            examples=rules.Examples(lines("right_examples"), lines("wrong_examples")),
        )
        answers = [line for line in self.request.POST.get("trials", "").splitlines() if line.strip()]
        trials = [
            (answer, propose(question, answer[:MAX_ANSWER_LENGTH], self.draft.language))
            for answer in answers[:MAX_TRIALS]
        ]
        return render_to_string("admin/cases/preview/verdicts.html", {"trials": trials})
