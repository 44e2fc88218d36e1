"""What to tell the host when Discord answered, but its certificate could not be verified."""

import sys

from aiohttp import ClientConnectorCertificateError

# OpenSSL's X509_V_ERR codes.
_NO_TRUSTED_ISSUER = (2, 18, 19, 20, 21)
_OUT_OF_DATE = (9, 10)


def fault(error: BaseException) -> str | None:
    """The cause and its cure, or None if `error` is not about a certificate."""
    if not isinstance(error, ClientConnectorCertificateError):
        return None
    code = getattr(error.certificate_error, "verify_code", None)
    reason = getattr(error.certificate_error, "verify_message", "no reason was given").rstrip(".")
    if code in _NO_TRUSTED_ISSUER:
        cure = (
            'Run "Install Certificates.command" in Python\'s folder in Applications'
            if sys.platform == "darwin"
            else "Install the system's root certificates (ca-certificates)"
        )
        advice = (
            f"Python is missing the root certificate for it. {cure},"
            " or name a file of them in the environment variable SSL_CERT_FILE"
        )
    elif code in _OUT_OF_DATE:
        advice = "Check this machine's clock"
    else:
        advice = "Check the address, and any proxy on the way"
    return f"the certificate of {error.host} could not be verified ({reason}). {advice}"
