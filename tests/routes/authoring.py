from tests.support.roles import AUTHOR, AUTHORS, NOBODY, model_rows, rows

ROUTES = {
    **model_rows("cases.case", AUTHORS, AUTHORS, AUTHOR),
    **rows("admin:cases_case_", "publish withdraw change_secret duplicate restore", AUTHOR, form={}),
    **rows("admin:cases_case_", "upload_picture find_par", AUTHOR, form={}),
    **rows("admin:cases_case_", "renumber reword picture cast symbols choices convert proofread", AUTHOR),
    **rows("admin:cases_case_", "maker surprise_portrait find_emblems", AUTHOR),
    **model_rows("cases.card", AUTHORS, AUTHOR, AUTHOR),
    **model_rows("cases.document", AUTHORS, AUTHOR, AUTHOR),
    **model_rows("cases.link", AUTHORS, AUTHOR, AUTHOR),
    **model_rows("cases.question", AUTHORS, AUTHOR, AUTHOR),
    **model_rows("cases.cover", AUTHORS, NOBODY, AUTHOR, NOBODY),
    **model_rows("cases.introduction", AUTHORS, NOBODY, AUTHOR, NOBODY),
    **model_rows("cases.solution", AUTHORS, NOBODY, AUTHOR, NOBODY),
}
