"""Writes Sweet Home 3D files. Their measures are in centimetres."""

import zipfile


def room(corners, name=None, level=None):
    named = "".join(f" {k}='{v}'" for k, v in (("name", name), ("level", level)) if v)
    return f"<room{named}>" + "".join(f"<point x='{x}' y='{y}'/>" for x, y in corners) + "</room>"


def thing(tag, name, x, y, **more):
    given = {"name": name, "x": x, "y": y, "width": 90, "depth": 20, **more}
    return f"<{tag} " + " ".join(f"{key}='{value}'" for key, value in given.items()) + "/>"


def write_zip(path, **members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name.replace("_", "."), data)
    return path


def write_home(path, *elements):
    return write_zip(path, Home_xml=f"<?xml version='1.0'?><home>{''.join(elements)}</home>")
