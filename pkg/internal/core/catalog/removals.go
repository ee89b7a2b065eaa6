package catalog

// Removal says what removing a pod will do.
type Removal string

// The four answers.
const (
	Helps   Removal = "helps"
	MayHelp Removal = "may-help"
	NoHelp  Removal = "no-help"
	Tidies  Removal = "tidies"
)

// Removals lists the answers.
func Removals() []Removal { return []Removal{Helps, MayHelp, NoHelp, Tidies} }

// Meaning says what the word of advice promises.
func (r Removal) Meaning() string {
	return map[Removal]string{
		Helps:   "a new pod should work",
		MayHelp: "the evidence does not settle it; --verify tries one pod first",
		NoHelp:  "a new pod would fail alike, or none would come",
		Tidies:  "the pod has finished, so only its record goes",
	}[r]
}
