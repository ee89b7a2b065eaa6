package cause

import (
	"cmp"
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
	hostAndPort = regexp.MustCompile(`(?i)\b([a-z0-9][a-z0-9.-]*[a-z0-9])\.?(?:/[\d.]*|/<unresolved>)?` +
		`(?::|['"]?(?: \([\d.]+\))?,? (?:on )?port[ =]|\)?\(port=|', )(\d{2,5})\b`)
	// hostInURL passes over the user and the password.
	hostInURL = regexp.MustCompile(`(?i)\b([a-z][a-z0-9+]*)://(?:[^\s/@]*@)?([a-z0-9][a-z0-9.-]*[a-z0-9])\.?(?::(\d{2,5}))?(?:[/?\s"',;]|$)`)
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
	for _, match := range hostInURL.FindAllStringSubmatch(line, -1) {
		// A message often ends with a link to its manual.
		if match[3] == "" && !linkToManual.MatchString(line) {
			all = append(all, address{host: strings.ToLower(match[2])})
		}
	}
	for _, match := range loneHost.FindAllStringSubmatchIndex(line, -1) {
		host, rest := strings.ToLower(line[match[2]:match[3]]), line[match[3]:]
		if !slices.Contains(wordsBeforeHost(), host) && !strings.HasPrefix(rest, "://") && !strings.HasPrefix(strings.ToLower(rest), " server") {
			all = append(all, address{host: host})
		}
	}
	return all
}

var linkToManual = regexp.MustCompile(`(?i)\b(see|at|visit|docs?|info|information):? https?://`)

func wordsBeforeHost() []string {
	return []string{"the", "host", "server", "remote", "database", "address", "name", "any", "local", "an", "for", "cache", "caches"}
}

// factsOf has the variable that holds the address, if one does.
func (s *subject) factsOf(a address) Facts {
	facts := Facts{Host: a.host, Port: a.port}
	for _, named := range addressesInEnv(s.container.Spec) {
		if named.host == a.host {
			facts.Variable = cmp.Or(facts.Variable, named.variable)
		}
	}
	return facts
}

// addressesNear lists the addresses of the line, or else of the other lines of the failure.
func (s *subject) addressesNear(line string) []address {
	for _, near := range append([]string{line}, s.log.Failure...) {
		if all := addressesIn(near); len(all) > 0 {
			return all
		}
	}
	return nil
}

// namedAddress is an address in a container's environment.
type namedAddress struct {
	address
	variable string
}

// addressesInEnv pairs variables such as DB_HOST and DB_PORT.
func addressesInEnv(container *corev1.Container) (all []namedAddress) {
	values := map[string]string{}
	for _, variable := range container.Env {
		values[variable.Name] = AddressPart(variable)
	}
	for _, variable := range container.Env {
		value := values[variable.Name]
		if _, afterScheme, isURL := strings.Cut(value, "://"); isURL {
			all = append(all, namedAddress{address{host: afterScheme}, variable.Name})
		} else if host, port, hasPort := strings.Cut(value, ":"); hasPort {
			all = append(all, namedAddress{address{host, port}, variable.Name})
		} else if prefix, isHost := strings.CutSuffix(variable.Name, "HOST"); isHost && host != "" {
			all = append(all, namedAddress{address{strings.TrimSuffix(host, "."), values[prefix+"PORT"]}, variable.Name})
		}
	}
	return all
}

// onlyAddressInEnv is empty unless the container's variables have just one address.
func (s *subject) onlyAddressInEnv() (all []address) {
	for _, named := range addressesInEnv(s.container.Spec) {
		all = append(all, named.address)
	}
	if all = slices.Compact(all); len(all) != 1 {
		return nil
	}
	return all
}

// AddressPart is the host, the port or both that a variable holds, or empty. A URL with no port keeps its scheme.
func AddressPart(variable corev1.EnvVar) string {
	words := []string{"host", "port", "addr", "url", "uri", "dsn", "endpoint", "server", "broker", "service", "upstream", "backend"}
	if !text.Mentions(variable.Name, words...) {
		return ""
	}
	value := mask.Masker{}.Named(variable.Name, variable.Value)
	isHost := len(validation.IsDNS1123Subdomain(strings.TrimSuffix(value, "."))) == 0
	_, notPort := strconv.ParseUint(value, 10, 16)
	if strings.HasSuffix(variable.Name, "HOST") && isHost || strings.HasSuffix(variable.Name, "PORT") && notPort == nil {
		return value
	}
	if match := hostAndPort.FindStringSubmatch(value); match != nil {
		return match[1] + ":" + match[2]
	}
	if match := hostInURL.FindStringSubmatch(value); match != nil {
		return match[1] + "://" + match[2]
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
	return serviceNamed(host, s.pod.Namespace, s.view)
}

// serviceNamed finds the Service that a name stands for in a pod of the namespace, or nil.
func serviceNamed(host, namespace string, view *evidence.View) *corev1.Service {
	host, _, _ = strings.Cut(strings.TrimSuffix(host, ".")+".", ".svc.")
	parts := strings.Split(strings.TrimSuffix(host, "."), ".")
	// The forms are SERVICE, SERVICE.NAMESPACE, and either of them behind a pod's name.
	last := len(parts) - 1
	if last > 2 {
		return nil
	}
	service, _ := evidence.Get[corev1.Service](view.Optional(), namespace, parts[last])
	if last > 0 && (service == nil || service.Spec.ClusterIP != corev1.ClusterIPNone) {
		service, _ = evidence.Get[corev1.Service](view.Optional(), parts[last], parts[last-1])
	}
	// Only a headless Service has names below its own, so api.example.com is no Service of a namespace called com.
	if last == 2 && service != nil && service.Spec.ClusterIP != corev1.ClusterIPNone {
		return nil
	}
	return service
}
