package quote_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/internal/quote"
)

func TestAShellReadsAQuotedWordBack(t *testing.T) {
	for _, word := range []string{"", "plain-1.a", "two words", "it's", "$(echo x)", "`echo x`", "a;b", "*", "~", "a\nb", `\`} {
		output, err := exec.CommandContext(t.Context(), "sh", "-c", "printf '<%s>' "+quote.Shell(word)).Output()
		require.NoError(t, err)
		assert.Equal(t, "<"+word+">", string(output))
	}
}

func TestVisible(t *testing.T) {
	assert.Equal(t, `naïve 'x' \x1b[2J\r\n\u202e\u009b`, quote.Visible("naïve 'x' \x1b[2J\r\n\u202e\u009b"))
}

func TestRedact(t *testing.T) {
	for text, want := range map[string]string{
		"https://me:S3CRET@host/a":                                            "https://***@host/a",
		"https://me:pa/S3@CRET@host/a?sig=S3CRET":                             "https://***@host/a?***",
		"https://me:pa?S3CRET@host/a":                                         "https://***",
		"https://host/a?user=a@b&sig=S3CRET":                                  "https://***",
		`parse "https://me:S3CRET/x@host": invalid port ":S3CRET" after host`: `parse "https://***@host": invalid port "***" after host`,
		"https://S3CRET@host#S3CRET":                                          "https://***@host#***",
		`Get "https://host/a?sig=S3CRET": refused`:                            `Get "https://host/a?***": refused`,
		`is "https://me:a\",S3CRET@host", or (ftp://h?S3).`:                   `is "https://***@host", or (ftp://h?***).`,
		`{"a":"http://h?S3CRET","b":"http://u:S3CRET@h"}`:                     `{"a":"http://h?***","b":"http://***@h"}`,
		"docker://me:S3CRET@quay.io/a@sha256:0f":                              "docker://***@quay.io/a@sha256:0f",
		"Ask me@example.com? See https://[fd00::1]:8/a/b.":                    "Ask me@example.com? See https://[fd00::1]:8/a/b.",
	} {
		assert.Equal(t, want, quote.Redact(text))
		assert.Equal(t, want, quote.Redact(want), "a second pass changes nothing")
	}
}

func TestAWholeURLNeedsNoSchemeAndMayHoldSpaces(t *testing.T) {
	assert.Equal(t, "***@host/a?***", quote.URL("me:S3 CRET@host/a?sig=S3 CRET"))
	assert.Equal(t, "quay.io/a@sha256:0f", quote.URL("quay.io/a@sha256:0f"))
}

func TestAnExcerptKeepsOnlyTheHostOfAURL(t *testing.T) {
	for message, want := range map[string]string{
		"no image at https://images.example.com/byapikey/S3CRET, retrying": "no image at https://images.example.com, retrying",
		`Get "redfish://me:S3CRET@[fd00::1]:443?S3CRET": refused`:          `Get "redfish://[fd00::1]:443": refused`,
		"https://me:S3/CRET@host/a and https://host/S3@CRET":               "https://*** and https://***",
		`{"url": "https:\/\/host\/S3CRET"}`:                                `{"url": "https://host"}`,
		"GET /v2/x?api_key=S3CRET or host/byapikey/S3CRET/a.iso":           "GET /v2/x?*** or host/byapikey/***",
		"docker://quay.io/S3CRET@sha256:0f":                                "docker://quay.io",
		" two\n\tlines ":                                                   "two lines",
		strings.Repeat("é", 300):                                           strings.Repeat("é", 300),
		strings.Repeat("é", 280) + " https://me:S3CRET@long.example.com":   strings.Repeat("é", 280) + " https://long.exa...",
	} {
		assert.Equal(t, want, quote.Excerpt(message))
	}
}

func TestAnExcerptHidesTheLoginOfAHostWithoutAScheme(t *testing.T) {
	for message, want := range map[string]string{
		`proxy "ops:s3c/r@t@proxy.example.com:3128" refused`: `proxy "***@proxy.example.com:3128" refused`,
		"pulling mirror:5000/app:v1@sha256:ab failed":        "pulling mirror:5000/app:v1@sha256:ab failed",
		"owner: ops@example.com":                             "owner: ops@example.com",
	} {
		assert.Equal(t, want, quote.Excerpt(message))
	}
}
