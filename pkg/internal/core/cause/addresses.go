package cause

import (
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/mask"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

var (
	// hostAndPort matches pg:5432, pg/10.0.0.1:5432, "pg" (10.0.0.1), port 5432 and host='pg', port=5432.
	hostAndPort = regexp.MustCompile(`(?i)\b([a-z0-9][a-z0-9.-]*[a-z0-9])(?:/[\d.]*|/<unresolved>)?` +
		`(?::|['"]?(?: \([\d.]+\))?,? (?:on )?port[ =]|\)?\(port=)(\d{2,5})\b`)
	// loneHost matches a host that a message names without its port.
	loneHost = regexp.MustCompile(`(?i)(?:lookup|UnknownHostException:|ENOTFOUND|EAI_AGAIN|resolve(?: host| address| name)?:?|` +
		`host name|bad address|can't find|not found in upstream|server host|server on|unknown host:?|connect(?:ing)? to(?: remote host)?|waiting for)` +
		` ['"(]?([a-z0-9][a-z0-9.-]*[a-z0-9])`)
	sourceFile = regexp.MustCompile(`\.(go|py|js|ts|java|rb|cs|rs|c|cc|cpp|php|conf|yaml)$|^\d+$|^\d{4}-\d\d`)
)

// address is a host that a log names. Its port may be empty.
type address struct{ host, port string }

func (a address) String() string { return strings.TrimSuffix(a.host+":"+a.port, ":") }

func addressesIn(line string) (all []address) {
	for _, match := range hostAndPort.FindAllStringSubmatch(line, -1) {
		// Port 53 is the name server that was asked.
		if !sourceFile.MatchString(match[1]) && match[2] != "53" {
			all = append(all, address{strings.ToLower(match[1]), match[2]})
		}
	}
	for _, match := range loneHost.FindAllStringSubmatch(line, -1) {
		if !slices.Contains([]string{"the", "host", "server", "remote", "database", "address"}, strings.ToLower(match[1])) {
			all = append(all, address{host: strings.ToLower(match[1])})
		}
	}
	return all
}

// addressesNear lists the addresses of the line, or else of the lines around it, or else of the pod's variables.
func (s *subject) addressesNear(line string) []address {
	for _, near := range append([]string{line}, s.log.Suspects()...) {
		if all := addressesIn(near); len(all) > 0 {
			return all
		}
	}
	return s.addressesInEnv()
}

// addressesInEnv pairs variables such as DB_HOST and DB_PORT. It is empty unless there is just one address.
func (s *subject) addressesInEnv() (all []address) {
	values := map[string]string{}
	for _, variable := range s.container.Spec.Env {
		values[variable.Name] = AddressPart(variable)
	}
	for _, variable := range s.container.Spec.Env {
		host, port, hasPort := strings.Cut(values[variable.Name], ":")
		if prefix, isHost := strings.CutSuffix(variable.Name, "HOST"); isHost && host != "" && !hasPort {
			all = append(all, address{host, values[prefix+"PORT"]})
		} else if hasPort {
			all = append(all, address{host, port})
		}
	}
	if all = slices.Compact(all); len(all) != 1 {
		return nil
	}
	return all
}

// AddressPart is the host, the port or both that a variable holds, or empty. No rule reads any other part of a value.
func AddressPart(variable corev1.EnvVar) string {
	value := mask.Masker{}.Named(variable.Name, variable.Value)
	isHost := len(validation.IsDNS1123Subdomain(value)) == 0
	_, notPort := strconv.ParseUint(value, 10, 16)
	if strings.HasSuffix(variable.Name, "HOST") && isHost || strings.HasSuffix(variable.Name, "PORT") && notPort == nil {
		return value
	}
	if match := hostAndPort.FindStringSubmatch(value); match != nil && text.Mentions(variable.Name, "host", "addr", "url", "dsn") {
		return match[1] + ":" + match[2]
	}
	return ""
}

// serviceAt finds the Service that a name or a cluster IP stands for, or nil.
func (s *subject) serviceAt(host string) *corev1.Service {
	if ip, err := netip.ParseAddr(host); err == nil {
		if !ip.IsPrivate() && !strings.HasPrefix(host, "100.") && !strings.HasPrefix(host, "34.118.") {
			return nil
		}
		for _, namespace := range []string{s.pod.Namespace, ""} {
			services, _ := evidence.List[corev1.Service](s.view.Optional(), namespace)
			if i := slices.IndexFunc(services, func(service *corev1.Service) bool { return service.Spec.ClusterIP == host }); i >= 0 {
				return services[i]
			}
		}
		return nil
	}
	host, _, _ = strings.Cut(host+".", ".svc.")
	parts := strings.Split(strings.TrimSuffix(host, "."), ".")
	// The forms are SERVICE, SERVICE.NAMESPACE, and either of them behind a pod's name.
	last := len(parts) - 1
	if last > 2 {
		return nil
	}
	service, _ := evidence.Get[corev1.Service](s.view.Optional(), s.pod.Namespace, parts[last])
	if last > 0 && (service == nil || service.Spec.ClusterIP != corev1.ClusterIPNone) {
		service, _ = evidence.Get[corev1.Service](s.view.Optional(), parts[last], parts[last-1])
	}
	// Only a headless Service has names below its own, so api.example.com is no Service of a namespace called com.
	if last == 2 && service != nil && service.Spec.ClusterIP != corev1.ClusterIPNone {
		return nil
	}
	return service
}
