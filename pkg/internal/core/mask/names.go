package mask

import (
	"regexp"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

var (
	camelHump = regexp.MustCompile(`([a-z0-9])([A-Z])`)
	// secretWord matches a name in lower case, with _ between its words.
	secretWord = regexp.MustCompile(`(pass(word|wd|phrase)s?|secret|token|credentials?|(api|access|secret|private|master)key|requirepass|masterauth|passcode)(_|\d|$)|` +
		`(^|_)(\w{0,5}pwd|(db|store|key|root|admin|user|bind)?pass|creds|auth|authorization|cookie|sig|signature|(db|root|admin|bind)?pw|salt|pepper|j?session_?id)\d*$|[a-z0-9]_key(_base|_data)?\d*$`)
	// describes matches a name that is about a secret, such as where it is kept.
	describes = regexp.MustCompile(`_(names?|ref|file|filename|path|dir|url|uri|endpoint|host|addr|port|type|ttl|expiry|expiration|seconds|` +
		`length|count|enabled|namespace|arn|timeout|mode|version|provider|class|cache|store|volume|stdin)$|` +
		`(topology|public|primary|foreign|partition|sort|routing|cache|label|object)_key$|(^|_)(no|use|enable|disable|skip)_`)
	passwordWord = regexp.MustCompile(`(?i)pass|pw`)
)

// NamesSecret reports whether a key, a variable or a flag of that name holds a secret.
func NamesSecret(name string) bool {
	if !text.Mentions(name, "pass", "pw", "secret", "token", "key", "cred", "auth", "cookie", "sig", "salt", "pepper", "session") {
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
	return noValue.MatchString(value)
}

var noValue = regexp.MustCompile(`(?i)^([[:punct:]]{0,3}|\*+|[<\[(]?(yes|no|true|false|null|nil|none|undefined|empty|unset|not set|redacted|` +
	`expired|invalid|missing|required|revoked)[>\])]?[.,]?)$`)

var plainWord = regexp.MustCompile(`^[A-Za-z][a-z'-]{0,15}[:,.]?$`)

func isPlainWord(value string) bool { return plainWord.MatchString(value) }

// errorWords are those that follow "password:" or "token:" in a chain of errors.
var errorWords = sync.OnceValue(func() sets.Set[string] {
	return sets.New(strings.Fields(`
		a an the is are was has have must should cannot can't could couldn't does doesn't did no not too
		access argument attempt auth authentication bad blank command connection context corrupt denied deprecated dial disabled
		empty env environment eof error expected expired expires exists exit failed failure field file forbidden format get
		header illegal inactive incorrect insufficient invalid key length locked login lookup malformed mandatory mismatch missing named
		needed nil null open parameter parse parsing permission post read refused rejected request required requires revoked rpc
		secret secrets server signature string timed timeout token unable unauthenticated unauthorized unavailable unbound undefined
		unexpected unknown unrecognized unset unsupported used user validation value variable verification wrong`)...)
})

func startsAnError(word string) bool {
	return errorWords().Has(strings.ToLower(strings.TrimRight(word, ":,.!")))
}
