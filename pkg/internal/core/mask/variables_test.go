package mask_test

import (
	"strings"
	"testing"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
)

func TestOnlyPlainlyHarmlessVariablesAreShown(t *testing.T) {
	for shown, variables := range map[bool][]string{
		true: {
			"PORT=8080", "RATIO=0.75", "DEBUG=True", "TIMEOUT=1m30s", "HEAP=512Mi", "MODE=fast", "EMPTY=",
			"DB=pg-0.pg.data.svc:5432", "LISTEN=:9090", "PEER=10.0.0.12:7000", "DB_HOST=pg-primary",
			"API=https://api.example.com/v2/orders", "DB_URL=jdbc:postgresql://pg:5432/shop", "CONF=/etc/k8s/app.yaml",
			"DB_PASSWORD_FILE=/run/secrets/db",
		},
		false: {
			"STRIPE_LIVE=sk_live_4eC39HqLyjWDarjt", "SALT=pepper", "DSN=pg:5432", "PIN=1234", "DB_PASSWORD=true", "API_KEY=abc", "KEY=abc",
			"CARD=4111111111111111", "X=hunter2", "X=Swordfish", "X=correcthorsebattery", `X=["a","b"]`, "X=a b",
			"X=postgres://app:pw@pg/shop", "X=https://key@sentry.example.com/1", "X=https://example.com/a?sig=1", "X=https://example.com/#t",
			"X=https://hooks.example.com/services/T024BE7LD/B0G9QF9C6", "X=https://a1b2c3d4e5f6.example.com",
			"X=/wJalrXUtnFEMI/K7MDENG", "X=a8f5f167f44f4964:443", "DB_HOST=a8f5f167f44f4964e6c9",
		},
	} {
		for _, variable := range variables {
			name, value, _ := strings.Cut(variable, "=")
			if got := (mask.Masker{}).Variable(name, value); shown && got != value || !shown && got != mask.Hidden {
				t.Errorf("%s is shown as %q", variable, got)
			}
			if got := (mask.Masker{Off: true}).Variable(name, value); got != value {
				t.Errorf("%s is shown as %q with masking off", variable, got)
			}
		}
	}
}
