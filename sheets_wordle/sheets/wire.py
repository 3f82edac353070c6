"""The HTTP session beneath google-auth and gspread, and what the network's failures mean.

Whatever keeps a reply from arriving becomes a PassingFault here. What a reply means is not known
here. Nothing is sent twice, and no redirect is followed.
"""

from collections.abc import Mapping
from http.cookiejar import DefaultCookiePolicy
from typing import Any
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter
from requests.exceptions import InvalidProxyURL, InvalidSchema, InvalidURL, ProxyError, SSLError
from urllib3.exceptions import MaxRetryError, ReadTimeoutError

from sheets_wordle.errors import Problem
from sheets_wordle.sheets import Json
from sheets_wordle.sheets.failures import PassingFault

MOST_IN_FLIGHT = 32  # so many connections to a host are kept open


class Refused(Exception):
    """A reply other than a 200. It is raised before a library can retry, or misread its body."""

    def __init__(self, reply: requests.Response) -> None:
        super().__init__(reply.status_code)
        self.reply = reply


class Wire(requests.Session):
    """Safe to share between threads. Every request must be given a `timeout`."""

    def __init__(self) -> None:
        super().__init__()
        # Otherwise a .netrc could replace our token, and a proxy would be used for the emulator.
        self.trust_env = False
        # The cookie jar is the one part of a session that threads cannot share.
        self.cookies.set_policy(DefaultCookiePolicy(allowed_domains=[]))
        # Google compresses a reply only for a user agent that mentions gzip.
        self.headers["User-Agent"] = "sheets-wordle (gzip)"
        for scheme in ("http://", "https://"):
            self.mount(scheme, HTTPAdapter(pool_maxsize=MOST_IN_FLIGHT))

    def request(self, method: Any, url: Any, *args: Any, **options: Any) -> requests.Response:
        timeout = options["timeout"]
        options["allow_redirects"] = False
        if not _is_emulator(url):
            options |= _proxy_and_certificates(url)
        try:
            reply = super().request(method, url, *args, **options)
        except requests.RequestException as error:
            raise _network_fault(error, url, timeout) from error
        except OSError as error:
            raise Problem(
                f"The certificates for HTTPS cannot be loaded: {error}",
                "Correct or remove the variable REQUESTS_CA_BUNDLE or CURL_CA_BUNDLE.",
            ) from error
        if reply.status_code != 200:
            raise Refused(reply)
        return reply


def json_object(reply: requests.Response) -> Json | None:
    """The reply's body, if it is a JSON object: error pages and captive portals send HTML."""
    try:
        body = reply.json()
    except requests.JSONDecodeError:
        return None
    return body if isinstance(body, dict) else None


def _proxy_and_certificates(url: str) -> Mapping[str, Any]:
    """This computer's settings for reaching a URL, as options for a request."""
    with requests.Session() as trusting:
        return trusting.merge_environment_settings(url, {}, None, None, None)


def _network_fault(error: requests.RequestException, url: str, timeout: float) -> PassingFault:
    host = urlsplit(url).netloc
    inner = error.args[0] if error.args else None
    # Our own URLs are http or https, so an invalid scheme can only be the proxy's.
    if isinstance(error, ProxyError | InvalidProxyURL | InvalidSchema):
        return PassingFault(
            f"The proxy did not connect this computer to {host}.",
            "Check HTTPS_PROXY or the system's proxy settings, or ask IT to allow that host.",
        )
    if isinstance(error, SSLError) and isinstance(inner, MaxRetryError):
        # A clock that is far out makes every certificate look invalid.
        return PassingFault(
            f"No secure connection could be made to {host}: a network's sign-in page or "
            "filter may be in the way, or this computer's clock may be wrong.",
            "Sign in to the network in a browser, and check the date and time. If the "
            "school inspects HTTPS, set REQUESTS_CA_BUNDLE to its certificate file.",
        )
    # A stall in the middle of a body comes wrapped as a ConnectionError.
    if isinstance(error, requests.Timeout) or isinstance(inner, ReadTimeoutError):
        return PassingFault(
            f"{host} did not answer within {timeout:g} s.",
            "If the network is always this slow, raise timeout in the configuration.",
            overloaded=True,
        )
    if isinstance(error, InvalidURL) or isinstance(inner, MaxRetryError):
        remedy = "Check that this computer is connected to the internet."
        if _is_emulator(url):
            remedy = (
                "Start `sheets-wordle demo` or `sheets-wordle local` there, or correct "
                "SHEETS_EMULATOR_HOST."
            )
        return PassingFault(f"Cannot reach {host}.", remedy)
    return PassingFault(
        f"The connection to {host} dropped before the whole reply came.",
        "If this keeps happening, check the Wi-Fi or the cable.",
    )


def _is_emulator(url: str) -> bool:
    return url.startswith("http://")
