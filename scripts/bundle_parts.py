"""The parts of Qt, Babel and the packages' records that the app never loads, which `build.spec` leaves out."""

import re

from engine.languages import LANGUAGES

_CODES = "|".join(LANGUAGES)
_UNUSED = re.compile(
    rf"""
    Qt6?(Quick|Qml|Pdf|VirtualKeyboard|OpenGL|Egl[Ff][Ss]) | qpdf | qtvirtualkeyboard | ffmpeg | opengl32sw
    | (lib)?(avcodec|avformat|avutil|swresample|swscale) | qeglfs | egldeviceintegrations | qvnc | qlinuxfb
    | qgtk3 | lib(gtk|gdk|pango|cairo|atk|atspi|epoxy|pixman|thai|datrie|fribidi|harfbuzz|graphite|gio-|gobject)
    | plugins/(tls|networkinformation)/ | imageformats/(?!(lib)?qsvg|(lib)?qico)
    | translations/(?!qtbase_({_CODES})(_[a-z]+)?\.qm)qt.*\.qm
    | \.dist-info/(?!METADATA)
    | babel/locale-data/(?!(root|{_CODES})\.dat)
    """,
    re.VERBOSE | re.IGNORECASE,
)


def is_used(path: str) -> bool:
    return not _UNUSED.search(path.replace("\\", "/"))
