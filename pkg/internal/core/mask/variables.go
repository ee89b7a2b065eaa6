package mask

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// mayBeSecret has more words than NamesSecret, since hiding a variable's value hides no cause.
	mayBeSecret = regexp.MustCompile(`(^|_)(salt|pepper|dsn|seed|pin|otp|totp|nonce|keys?|tokens|secrets|licen[cs]e|private|hmac|jwt|psk|pat|code|` +
		`passcode|cvv|mnemonic|session|webhook|hash|signing|encryption)\d*$`)
	namesHost = regexp.MustCompile(`(^|_)(host|hostname|addr|address|server)$`)

	// plainValue matches a short number, a duration or a size, and a short word in lower case.
	plainValue = regexp.MustCompile(`^(-?\d{1,7}(\.\d{1,3})?%?|(\d{1,7}(\.\d{1,3})?(ns|us|ms|s|m|h|d|w)){1,3}|` +
		`\d{1,7}(\.\d{1,3})? ?[KMGTkmgt]i?[Bb]?|[a-z]{1,12}|(?i:true|false|yes|no|on|off))$`)
	hostAndPort = regexp.MustCompile(`^([a-z0-9.-]*):\d{1,5}$`)
	plainURL    = regexp.MustCompile(`^(?:jdbc:)?[a-z][a-z0-9+]*://([a-z0-9.-]*)(?::\d{1,5})?(/[\w./-]*)?$`)
	plainPath   = regexp.MustCompile(`^/[\w./-]*$`)
	// plainPiece matches what people write between the separators of a host or a path, and no random token.
	plainPiece = regexp.MustCompile(`^([A-Z]?[a-z]{1,15}\d{0,2}|\d{1,4}|[a-z]\d[a-z]{1,5}\d?)$`)
)

// Variable shows the value of an environment variable only if its name suggests no secret, and it is plainly harmless.
func (m Masker) Variable(name, value string) string {
	words := wordsOf(name)
	isHost := namesHost.MatchString(words) && value == strings.ToLower(value) && hasPlainPieces(value)
	if !NamesSecret(name) && !mayBeSecret.MatchString(words) && (isHost || isHarmless(value)) {
		return value
	}
	return m.Hide(value)
}

func isHarmless(value string) bool {
	if match := hostAndPort.FindStringSubmatch(value); match != nil {
		return hasPlainPieces(match[1])
	}
	if match := plainURL.FindStringSubmatch(value); match != nil {
		return hasPlainPieces(match[1]) && hasPlainPieces(match[2])
	}
	return plainValue.MatchString(value) || plainPath.MatchString(value) && hasPlainPieces(value)
}

func hasPlainPieces(s string) bool {
	pieces := strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune("/._-", r) })
	return !slices.ContainsFunc(pieces, func(piece string) bool { return !plainPiece.MatchString(piece) })
}
