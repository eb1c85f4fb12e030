package quote_test

import (
	"os/exec"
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
