from bs4 import BeautifulSoup


def values_in(response):
    """What a browser would send for the admin's form on this page."""
    form = BeautifulSoup(response.text, "html.parser").select_one("#content-main form")
    values = {}
    for control in form.select("input[name], select, textarea"):
        name = control["name"]
        if "__prefix__" in name or control.get("type") in ("file", "submit"):
            continue
        if control.name == "textarea":
            values[name] = control.text.removeprefix("\n").replace("\r\n", "\n").replace("\n", "\r\n")
        elif control.name == "select":
            values[name] = (control.find("option", selected=True) or control.option)["value"]
        elif control.get("type") != "checkbox":
            values[name] = control.get("value", "")
        elif control.has_attr("checked"):
            values.setdefault(name, []).append(control.get("value", "on"))
    return values
