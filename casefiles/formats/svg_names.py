"""Taking out of an SVG what is not drawn, and may spoil: the names of its layers, and hidden ones."""

import re
from xml.etree.ElementTree import Element

from casefiles.formats.xml_tools import name_of

URL = re.compile(r"""url\(\s*['"]?\s*#([^'")]+?)\s*['"]?\s*\)""")
ID_SELECTOR = re.compile(r"#([\w-]+)")
HIDDEN = re.compile(r"(?:^|[;{])\s*display\s*:\s*none")


def forget_names(root: Element, notes: list[str]) -> None:
    sheets = [one for one in root.iter() if name_of(one) == "style"]
    rules = [rule.rpartition("{") for one in sheets for rule in (one.text or "").split("}")]
    _drop_hidden(root, _hidden_classes(rules), _ids_in_use(root, rules), notes)
    in_use = _ids_in_use(root, rules)
    ids = dict.fromkeys(one.attrib["id"] for one in root.iter() if one.get("id") in in_use)
    renamed = {old: f"n{number}" for number, old in enumerate(ids, 1)}
    styled = {name for selectors, _, _ in rules for name in re.findall(r"\.([\w-]+)", selectors)}

    def in_urls(text: str) -> str:
        return URL.sub(lambda found: f"url(#{renamed[found[1]]})" if found[1] in renamed else found[0], text)

    def in_rule(rule: str) -> str:
        selectors, brace, body = rule.rpartition("{")
        selectors = ID_SELECTOR.sub(lambda found: f"#{renamed.get(found[1], found[1])}", selectors)
        return selectors + brace + in_urls(body)

    def in_attribute(key: str, value: str) -> str:
        if key == "id":
            return renamed.get(value, "")
        if key == "class":
            return " ".join(name for name in value.split() if name in styled)
        if key == "href" and value.startswith("#"):
            return f"#{renamed.get(value[1:], value[1:])}"
        return in_urls(value)

    for element in root.iter():
        changed = {key: in_attribute(key, value) for key, value in element.attrib.items()}
        element.attrib = {key: value for key, value in changed.items() if value or key not in ("id", "class")}
    for sheet in sheets:
        sheet.text = "}".join(map(in_rule, (sheet.text or "").split("}")))


def _ids_in_use(root: Element, rules: list[tuple[str, str, str]]) -> set[str]:
    values = [value for one in root.iter() for key, value in one.attrib.items() if key != "href"]
    return {
        *(one.attrib["href"][1:] for one in root.iter() if one.get("href", "").startswith("#")),
        *(name for text in [*values, *(body for _, _, body in rules)] for name in URL.findall(text)),
        *(name for selectors, _, _ in rules for name in ID_SELECTOR.findall(selectors)),
    }


def _hidden_classes(rules: list[tuple[str, str, str]]) -> set[str]:
    selectors = (one.strip() for listed, _, body in rules if HIDDEN.search(body) for one in listed.split(","))
    return {one[1:] for one in selectors if re.fullmatch(r"\.[\w-]+", one)}


def _drop_hidden(parent: Element, classes: set[str], in_use: set[str], notes: list[str]) -> None:
    for child in list(parent):
        hidden = (
            child.get("display") == "none"
            or HIDDEN.search(child.get("style", ""))
            or classes.intersection(child.get("class", "").split())
        )
        # A hidden part may still be drawn elsewhere, or style what is.
        if hidden and not any(one.get("id") in in_use or name_of(one) == "style" for one in child.iter()):
            child[:], child.text, child.attrib = [], None, {}
            notes.append("its hidden layers were left out")
        else:
            _drop_hidden(child, classes, in_use, notes)
