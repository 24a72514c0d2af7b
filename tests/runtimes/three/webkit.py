"""Shows the page at the address given in WebKit, until it is killed."""

import sys

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402

view = WebKit2.WebView.new_with_context(WebKit2.WebContext.new_ephemeral())
view.load_uri(sys.argv[1])
window = Gtk.OffscreenWindow(default_width=320, default_height=320)
window.add(view)
window.show_all()
Gtk.main()
