package mask

import (
	"regexp"
	"strings"
	"sync"
)

// finder finds one form of secret.
type finder struct {
	// triggers are in lower case, and a text without any of them has no such secret.
	triggers []string
	find     func(string) []span
}

var finders = sync.OnceValue(func() []finder {
	words := strings.Fields
	return []finder{
		{[]string{"private key"}, privateKeys},
		{words("://"), lastGroup(`://[^/\s:@"\x00]*:([^\s"\x00]+)@[\w\[]`, regexp.MustCompile(`^\d+/`).MatchString)},
		{words("://"), lastGroup(`://([\w-]{20,})@`, nil)},
		{words("@tcp( @unix("), lastGroup(`[\w.-]:([^\s"\x00]+)@(?:tcp|unix)\(`, nil)},
		{words("jdbc:oracle"), lastGroup(`jdbc:oracle:\w+:\w+/([^\s@]+)@`, nil)},
		{words("hooks webhook telegram"), lastGroup(
			`(?:hooks\.slack\.com/\w+|discord(?:app)?\.com/api/webhooks|webhook\.office\.com/\w+)/([\w/@-]{16,})|telegram\.org/bot(\d+:[\w-]+)`, nil)},
		{words("eyj"), lastGroup(`(eyJ[\w-]{5,}\.[\w-]{5,}(?:\.[\w-]*)*)`, nil)},
		{words("ghp_ gho_ ghu_ ghs_ ghr_ _pat_ glpat- glsa_ xox k_live_ k_test_ whsec_ hvs. npm_ pypi- hf_ shpat_ dop_v1_ ya29. sha256~ " +
			"age-secret sk- sg. akia asia aiza"), lastGroup(
			`\b((?:gh[pousr]_|(?:github|dckr)_pat_|glpat-|glsa_|xox[abps]-|[sr]k_(?:live|test)_|whsec_|hvs\.|shpat_|dop_v1_|ya29\.|sha256~|`+
				`AGE-SECRET-KEY-|pypi-Ag)[\w-]{16,}|(?:npm_|hf_|sk-)[A-Za-z0-9]{20,}|sk-(?:proj|ant)-[\w-]{20,}|SG\.[\w-]{16,}\.[\w-]{16,}|`+
				`A[KS]IA[A-Z0-9]{16}\b|AIza[\w-]{30,})`, nil)},
		{words("authorization"), authorizations},
		{words("bearer"), lastGroup(`(?i)bearer +(?:token:? +)?([\w.~+/-]{6,}=*)(?:[^"=\w.~+/-]|$|"(?:\W|$))`, isPlainWord)},
		{words("cookie"), lastGroup(`(?i)cookies?\\*["']?\]?(?::|=|=>) ?\[?\\*["']?([\w.%-]+=[^;\s"'\\\]]*(?:; ?[\w.%-]+=[^;\s"'\\\]]*)*)`, nil)},
		{words("</ value="), xmlValues},
		{words("identified password secret"), lastGroup(
			`(?i)\b(?:identified(?: with \S+)? (?:by|as)(?: password)?|password(?: for \S+ ?= ?(?:password)?)?|secret ?=)[ (=]+[NE]?\\?'((?:[^'\\\n]|''|\\[^'])+)`,
			func(value string) bool { return value == strings.ToUpper(value) && NamesSecret(value) })},
		{words("identified"), lastGroup(`(?i)\b(?:user|to) \S+ identified by "?([^\s;'"\\]+)`, nil)},
		{words("requirepass masterauth"), lastGroup(`(?i)\b(?:requirepass|masterauth)\\?"? \\?["']?([^\s"'\\]+)`, startsAnError)},
		{words("auth"), lastGroup(`(?m)(?:^|> |")AUTH"? "?(?:\w+"? "?)?([^\s"]+)"?\r?$`, startsAnError)},
		{words("machine"), lastGroup(`\bmachine \S+\s+login \S+\s+password (\S+)`, nil)},
		{words("pass:"), lastGroup(`-pass(?:in|out|word)?[ \x00]pass:([^\s\x00"']+)`, nil)},
		{toolNames(), toolPasswords},
		{words("pass pw secret token key cred auth cookie sig salt pepper session"), namedValues},
	}
})

// lastGroup finds the last group that took part in each match, unless it is harmless. That test may be nil.
func lastGroup(expression string, harmless func(string) bool) func(string) []span {
	pattern := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
	return func(s string) (spans []span) {
		for _, match := range pattern().FindAllStringSubmatchIndex(s, -1) {
			for match[len(match)-1] < 0 {
				match = match[:len(match)-2]
			}
			if at := (span{match[len(match)-2], match[len(match)-1]}); harmless == nil || !harmless(s[at.start:at.end]) {
				spans = append(spans, at)
			}
		}
		return spans
	}
}

var (
	wholeKeys = lastGroup(`(?s)-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(.+?)-----END [A-Z ]*PRIVATE KEY`, nil)
	keyLines  = lastGroup(`([A-Za-z0-9+/]{40,}=*)|(?:PRIVATE KEY-----|\\n|\n)\s*([A-Za-z0-9+/=]{16,})(?:\\n|$)|([A-Za-z0-9+/=]+)(?:\\n|\s)+-----END`, nil)
)

// privateKeys also finds the rest of a key that has lost its start or its end.
func privateKeys(s string) []span {
	spans := wholeKeys(s)
	if strings.Count(s, "PRIVATE KEY") == 2*len(spans) {
		return spans
	}
	return append(spans, keyLines(s)...)
}

var (
	// authorization has the groups scheme, parameters and token, of which the last two exclude each other.
	authorization = regexp.MustCompile(`(?i:authorization)\\*["']?\]? ?(?:=>|[:=,]) *\[?\\*["']?(?:([A-Za-z][\w-]*) +)?` +
		`(?:(\w+=(?:\\*"[^"\n]*"|[^\s,"]+)(?:, ?\w+=(?:\\*"[^"\n]*"|[^\s,"]+))+)|([\w.~+/=:-]+|\(hidden))`)
	knownScheme = regexp.MustCompile(`(?i)^(basic|bearer|token|api-?key|digest|negotiate|ntlm|oauth)$`)
)

// authorizations finds the credentials of an Authorization header, in any scheme.
func authorizations(s string) (spans []span) {
	for _, match := range authorization.FindAllStringSubmatchIndex(s, -1) {
		scheme, credentials := "", span{max(match[4], match[6]), max(match[5], match[7])}
		if match[2] >= 0 {
			scheme = s[match[2]:match[3]]
		}
		value, goesOn := s[credentials.start:credentials.end], strings.HasPrefix(s[credentials.end:], " ")
		switch {
		case knownScheme.MatchString(scheme):
			if !startsAnError(value) && (!goesOn || !isPlainWord(value)) {
				spans = append(spans, credentials)
			}
		case scheme != "" && !isPlainWord(scheme) && strings.ContainsAny(scheme, "0123456789") && isPlainWord(value):
			// What looked like a scheme is a bare token, and the sentence goes on.
			spans = append(spans, span{match[2], match[3]})
		case scheme == strings.ToLower(scheme) && scheme != "", startsAnError(scheme), isPlainWord(value), statusCode.MatchString(value):
		default:
			spans = append(spans, credentials)
		}
	}
	return spans
}

// xmlPairs each have a name in their first group and its value in the last.
var xmlPairs = sync.OnceValue(func() []*regexp.Regexp {
	const text = `\s*(?:<!\[CDATA\[)?([^<]*[^<\s\]>]|)(?:\]\]>)?\s*</`
	return []*regexp.Regexp{
		regexp.MustCompile(`<(?:\w+:)?([\w.-]+)(?:\s[^<>]*)?>` + text),
		regexp.MustCompile(`<[\w:]+ (?i:name|key)=\\*["']([\w.:-]+)\\*["'][^<>]*>` + text),
		regexp.MustCompile(`<(?:name|key)>([\w.-]+)</\w+>\s*<(?:value|string)>` + text),
		regexp.MustCompile(`(?i)\b(?:name|key)=\\*["']([\w.:-]+)\\*["']\s+value=\\*["']([^"'\\]*)`),
	}
})

func xmlValues(s string) (spans []span) {
	for _, pattern := range xmlPairs() {
		for _, match := range pattern.FindAllStringSubmatchIndex(s, -1) {
			if NamesSecret(s[match[2]:match[3]]) && !isNoValue(s[match[4]:match[5]]) {
				spans = append(spans, span{match[4], match[5]})
			}
		}
	}
	return spans
}
