"""A bare WebKitGTK window for WebKitWebDriver: `webkit_window.py PROFILE PROXY WIDTH HEIGHT HOST`.

Under automation WebKit's own MiniBrowser is private, and keeps nothing from one start to the next.
"""

import sys

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import Gtk, WebKit2  # noqa: E402

profile, proxy, width, height, host = sys.argv[1:]
data = WebKit2.WebsiteDataManager(
    base_data_directory=f"{profile}/data", base_cache_directory=f"{profile}/cache"
)
data.set_network_proxy_settings(
    WebKit2.NetworkProxyMode.CUSTOM, WebKit2.NetworkProxySettings(f"http://{proxy}", [host])
)
context = WebKit2.WebContext(website_data_manager=data)
view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)


def introduce(_, session):
    about = WebKit2.ApplicationInfo()
    about.set_name("WebKitGTK")
    about.set_version(
        WebKit2.get_major_version(), WebKit2.get_minor_version(), WebKit2.get_micro_version()
    )
    session.set_application_info(about)
    session.connect("create-web-view", lambda _: view)


context.set_automation_allowed(True)
context.connect("automation-started", introduce)
view.connect("close", Gtk.main_quit)
window = Gtk.Window(default_width=int(width), default_height=int(height), child=view)
window.show_all()
Gtk.main()
