"""Teaching a draft's question how to judge one whole answer."""

from django.db import transaction

from casefiles.cases.models import Question
from casefiles.rules.words import same_words


def accept_answer(question: Question, answer: str) -> bool:
    """Make `answer` a right example, and no wrong one. False if that was so already."""
    answer = " ".join(answer.split())
    with transaction.atomic():
        question.refresh_from_db(from_queryset=Question.objects.select_for_update())
        before = (question.right_examples, question.wrong_examples)
        question.wrong_examples = [one for one in question.wrong_examples if not same_words(one, answer)]
        if not is_accepted(question, answer):
            question.right_examples = [*question.right_examples, answer]
        question.save(update_fields=["right_examples", "wrong_examples"])
    return before != (question.right_examples, question.wrong_examples)


def is_accepted(question: Question, answer: str) -> bool:
    return any(same_words(one, answer) for one in question.right_examples)
