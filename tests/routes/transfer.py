from tests.support.roles import AUTHOR, AUTHORS, Rule, rows

ROUTES = {
    "transfer:import_case": Rule(AUTHORS),
    **rows("transfer:", "export_yaml export_zip photos card_sheet", AUTHOR),
    **rows("transfer:", "template_xlsx template_csv template_tsv", AUTHOR),
}
