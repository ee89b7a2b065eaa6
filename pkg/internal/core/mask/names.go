package mask

import (
	"regexp"
	"slices"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

var (
	camelHump = regexp.MustCompile(`([a-z0-9])([A-Z])`)
	// secretWord matches a name in lower case, with _ between its words.
	secretWord = regexp.MustCompile(`(pass(word|wd|phrase)s?|secret|token|credentials?|(api|access|secret|private|master)key|requirepass|masterauth)(_|\d|$)|` +
		`(^|_)(\w{0,5}pwd|pass|dbpass|creds|auth|authorization|cookie|sig|signature|pw)\d*$|[a-z0-9]_key(_base|_data)?\d*$`)
	// describes matches a name that is about a secret, such as where it is kept.
	describes = regexp.MustCompile(`_(names?|ref|file|filename|path|dir|url|uri|endpoint|host|addr|port|type|ttl|expiry|expiration|seconds|` +
		`length|count|enabled|namespace|arn|timeout|mode|version|provider|class|cache|store|volume|stdin)$|` +
		`(topology|public|primary|foreign|partition|sort|routing|cache|label|object)_key$|(^|_)(no|use|enable|disable|skip)_`)
	passwordWord = regexp.MustCompile(`(?i)pass|pwd`)
)

// NamesSecret reports whether a key, a variable or a flag of that name holds a secret.
func NamesSecret(name string) bool {
	if !text.Mentions(name, "pass", "pw", "secret", "token", "key", "cred", "auth", "cookie", "sig") {
		return false
	}
	words := wordsOf(name)
	return secretWord.MatchString(words) && !describes.MatchString(words)
}

// wordsOf puts a name in lower case, with _ between its words.
func wordsOf(name string) string {
	words := strings.ToLower(camelHump.ReplaceAllString(name, "${1}_$2"))
	return strings.Trim(strings.NewReplacer("-", "_", ".", "_", "/", "_").Replace(words), "_")
}

func isSecretFlag(word string) bool {
	return strings.HasPrefix(word, "-") && !strings.ContainsAny(word, "= ") && NamesSecret(word)
}

// isNoValue is true of the words that stand where a program has no secret to show.
func isNoValue(value string) bool {
	return slices.Contains([]string{"", "yes", "no", "true", "false", "null", "nil", "<nil>", "none", "undefined"}, strings.ToLower(value))
}

var plainWord = regexp.MustCompile(`^[A-Za-z][a-z'-]{0,15}[:,.]?$`)

func isPlainWord(value string) bool { return plainWord.MatchString(value) }

// startsAnError is true of the words that follow "password:" in a chain of errors.
func startsAnError(word string) bool {
	return slices.Contains([]string{
		"not", "is", "required", "missing", "invalid", "incorrect", "empty", "failed", "error", "must", "unable", "cannot", "could",
		"open", "read", "permission", "context", "dial", "connection", "unexpected", "secret", "secrets", "too", "access", "get", "rpc",
	}, strings.ToLower(strings.TrimRight(word, ":,.")))
}
