package mask_test

import (
	"slices"
	"testing"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
)

func TestSecretsAreHidden(t *testing.T) {
	const pem = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj"
	for given, want := range map[string]string{
		"dial postgres://app:s3cr3t@pg:5432/shop failed":         "dial postgres://app:(hidden)@pg:5432/shop failed",
		"redis://:p@ss/w0rd@cache:6379":                          "redis://:(hidden)@cache:6379",
		"app:s3cr3t@tcp(db:3306)/shop":                           "app:(hidden)@tcp(db:3306)/shop",
		"host=pg password=hunter user=app":                       "host=pg password=(hidden) user=app",
		"Server=db;Pwd=a;b1;Database=shop":                       "Server=db;Pwd=(hidden);Database=shop",
		"GET /v1?access_token=abc&page=2":                        "GET /v1?access_token=(hidden)&page=2",
		`{"user":"a","dbPassword":"two \"words\"","n":1}`:        `{"user":"a","dbPassword":"(hidden)","n":1}`,
		`msg="config {\"api_key\": \"abc\"}"`:                    `msg="config {\"api_key\": \"(hidden)\"}"`,
		"{'client_secret': 'abc', 'id': 'x'}":                    "{'client_secret': '(hidden)', 'id': 'x'}",
		"using password: swordfish for app":                      "using password: (hidden) for app",
		"{User:app Password:hunter Host:pg}":                     "{User:app Password:(hidden) Host:pg}",
		"AWS_SECRET_ACCESS_KEY = wJalr/K7MDENG":                  "AWS_SECRET_ACCESS_KEY = (hidden)",
		"PGPASSWORD='a b' psql":                                  "PGPASSWORD='(hidden)' psql",
		"token: 9f8e7d6c was refused":                            "token: (hidden) was refused",
		"run --db-password hunter --verbose":                     "run --db-password (hidden) --verbose",
		`exec ["app", "--token", "abc"]`:                         `exec ["app", "--token", "(hidden)"]`,
		"- name: API_TOKEN\n  value: abc":                        "- name: API_TOKEN\n  value: (hidden)",
		"Authorization: Bearer abc.DEF-123 is wrong":             "Authorization: Bearer (hidden) is wrong",
		"Authorization: Basic YTpi":                              "Authorization: Basic (hidden)",
		"got eyJhbGciOiJub25lIn0.eyJzdWIiOiJhIn0.c2ln from":      "got (hidden) from",
		"mysqladmin ping -uroot -phunter":                        "mysqladmin ping -uroot -p(hidden)",
		"redis-cli -a hunter ping":                               "redis-cli -a (hidden) ping",
		"pushed with ghp_0123456789abcdefghij":                   "pushed with (hidden)",
		"-----BEGIN RSA PRIVATE KEY-----\n" + pem + "\nerror: x": "-----BEGIN RSA PRIVATE KEY-----\n(hidden)\nerror: x",
		pem + "\nQ==\n-----END PRIVATE KEY-----":                 "(hidden)\n(hidden)\n-----END PRIVATE KEY-----",
		"-----BEGIN PRIVATE KEY-----\nab\n-----END PRIVATE KEY-": "-----BEGIN PRIVATE KEY-----(hidden)-----END PRIVATE KEY-",
	} {
		got := mask.Masker{}.Text(given)
		if again := (mask.Masker{}).Text(got); got != want || again != want {
			t.Errorf("%q became %q, and then %q", given, got, again)
		}
		if saved := (mask.Masker{}).Text(mask.Numbered().Text(given)); saved != want {
			t.Errorf("%q became %q by way of a saved dump", given, saved)
		}
		if shown := (mask.Masker{Off: true}).Text(given); shown != given {
			t.Errorf("%q became %q with masking off", given, shown)
		}
	}
}

func TestErrorsAboutSecretsStayWhole(t *testing.T) {
	for _, message := range []string{
		`MountVolume.SetUp failed for volume "token" : secret "db-password" not found`,
		"couldn't find key password in Secret shop/db",
		"failed to authorize: failed to fetch anonymous token: unexpected status: 401 Unauthorized",
		"failed to fetch oauth token: 401 Unauthorized",
		`failed to fetch token: serviceaccounts "web" not found`,
		"cannot refresh token: x509: certificate has expired",
		"open /run/secrets/db_password: no such file or directory",
		`Failed to pull image "example.com/auth-token:1.2": not found`,
		"dial tcp token-service:8080: connection refused",
		"dial tcp auth:8080: connection refused",
		"Head https://registry:5000/v2/app@sha256:ab12: refused",
		"Access denied for user 'app'@'10.0.0.1' (using password: YES)",
		"exceeded quota: small, requested: secrets=1, used: secrets=10",
		"app --password=$(DB_PASSWORD) --token-file=/etc/token --secret-name db",
		"invalid bearer token, token lookup failed",
		"KeyError: 'DB_PASSWORD'",
		"DB_PASSWORD: required",
		"error: --token is required",
		"1 node(s) had untolerated taint {example.com/secret: zone}",
	} {
		if got := (mask.Masker{}).Text(message); got != message {
			t.Errorf("%q became %q", message, got)
		}
	}
}

func TestArgumentsAreHiddenWhole(t *testing.T) {
	got := mask.Masker{}.Args([]string{"app", "--password", "a b", "--api-key=c d", "--url=amqp://u:p@mq", "--port", "80"})
	want := []string{"app", "--password", "(hidden)", "--api-key=(hidden)", "--url=amqp://u:(hidden)@mq", "--port", "80"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
