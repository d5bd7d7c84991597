"""WebKit's driver can't report script errors, so a browser that asks is served a script that notes them."""

from django.http import HttpResponse

COOKIE = "watch_scripts"
BLANK_PAGE = "/watcher/blank/"
SCRIPT_ADDRESS = "/watcher/script.js"
# Noted in storage, which outlives a reload.
SCRIPT = """{
  const note = (error) => (sessionStorage.uncaught = `${sessionStorage.uncaught ?? ""}${error}\\n`);
  addEventListener("error", ({ message, filename, lineno }) => note(`${message} (${filename}:${lineno})`));
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} (${reason?.stack})`));
}"""


def watch_scripts(get_response):
    def middleware(request):
        if request.path == BLANK_PAGE:
            return HttpResponse("<!doctype html><title>Blank</title>")
        if request.path == SCRIPT_ADDRESS:
            return HttpResponse(SCRIPT, content_type="text/javascript")
        response = get_response(request)
        if COOKIE in request.COOKIES and not response.streaming:
            tag = f'<script src="{SCRIPT_ADDRESS}"></script>'
            response.content = response.content.replace(b"</head>", f"{tag}</head>".encode(), 1)
        return response

    return middleware
