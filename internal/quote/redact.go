package quote

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"
)

const hidden = "***"

var (
	// urlInText runs to the next space, or to the quote that ends a JSON or Go string.
	urlInText = regexp.MustCompile(`://(?:\\.|[^\s"]|"[^\s,:}\]])*[^\s".,:;')\]]`)
	// parserExcerpt is where Go's URL parser quotes what may be the start of a password.
	parserExcerpt = regexp.MustCompile(`(invalid port|invalid URL escape) "(?:\\.|[^"])*"`)
	// imageDigest is the one common use of @ in a URL that does not follow credentials.
	imageDigest = regexp.MustCompile(`@sha256:[0-9a-f]*$`)
	// tokenInPath is a query, or the key to an installer's image, in a URL that is quoted without its scheme.
	tokenInPath = regexp.MustCompile(`(/[\w./-]*\?|/by(?:apikey|token)/)[^\s"]+`)
	// loginOfHost is a user and a password in front of a host that has no scheme, as proxies are often written.
	loginOfHost = regexp.MustCompile(`[\w.%\\-]+:[^\s"]+@([\w.-]+|\[)`)
	scheme      = regexp.MustCompile(`^([a-zA-Z][a-zA-Z0-9+.-]*)?://`)
)

// Redact hides the credentials and the query of every URL in a text.
func Redact(text string) string { return replaceURLs(text, URL) }

func replaceURLs(text string, replace func(url string) string) string {
	if !strings.Contains(text, "://") {
		return text
	}
	return urlInText.ReplaceAllStringFunc(parserExcerpt.ReplaceAllString(text, `$1 "`+hidden+`"`), replace)
}

// URL hides the credentials and the query of a value that may be a URL, with
// or without a scheme. It does not parse the value, because people leave
// characters such as / and ? unescaped in passwords, and a parser would then
// take part of the password for the host or the path.
func URL(value string) string {
	prefix, digest := scheme.FindString(value), imageDigest.FindString(value)
	rest := value[len(prefix) : len(value)-len(digest)]
	at, query := strings.LastIndexByte(rest, '@'), strings.IndexAny(rest, "?#")
	switch {
	case query >= 0 && at > query:
		return prefix + hidden // Either side of the @ may be the secret.
	case query >= 0:
		rest, digest = rest[:query+1]+hidden, ""
	}
	if at >= 0 {
		rest = hidden + rest[at:]
	}
	return prefix + rest + digest
}

// Clip shortens a text to about limit bytes. It redacts the text first, since
// a URL that is cut before its @ would no longer show where the password is.
func Clip(text string, limit int) string {
	if text = Redact(text); len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "..."
}

// excerptLength is how many characters of an object's own message are quoted.
const excerptLength = 300

// HostsOnly cuts each URL in a controller's message down to its scheme and host, since the paths of some hold tokens.
func HostsOnly(message string) string {
	// A message may quote JSON, which can escape slashes.
	message = replaceURLs(strings.ReplaceAll(message, `\/`, "/"), hostOnly)
	if strings.Contains(message, "/") {
		message = tokenInPath.ReplaceAllString(message, "$1"+hidden)
	}
	if strings.Contains(message, "@") {
		message = loginOfHost.ReplaceAllStringFunc(message, hideLogin)
	}
	return message
}

// hideLogin leaves an image alone, whose tag and digest look like a password and a host.
func hideLogin(text string) string {
	if host := text[strings.LastIndexByte(text, '@'):]; host != "@sha256" {
		return hidden + host
	}
	return text
}

// Excerpt makes a controller's message fit to keep and to quote.
func Excerpt(message string) string {
	message = strings.Join(strings.Fields(HostsOnly(message)), " ")
	if utf8.RuneCountInString(message) > excerptLength {
		message = fmt.Sprintf("%.*s...", excerptLength-len("..."), message)
	}
	return message
}

// hostOnly takes what follows the scheme of a URL.
func hostOnly(url string) string {
	rest := imageDigest.ReplaceAllString(strings.TrimPrefix(url, "://"), "")
	end := strings.IndexAny(rest+"/", "/?#")
	if at := strings.LastIndexByte(rest, '@'); at < end {
		return "://" + rest[at+1:end]
	}
	return "://" + hidden // The host cannot be told from a password that holds a slash.
}
