package cause

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

const (
	lockHeld      Code = "lock-held"
	schemaMissing Code = "schema-missing"
)

// dataRules are for a program that cannot use the data that it finds.
func dataRules() []Rule {
	return []Rule{{
		Code: lockHeld, Lives: Unseen,
		Meaning: "a lock or pid file is taken", Fix: "Stop the process that holds the lock. Delete the file only once it is sure that none does.",
		deepens: byProgram(), rank: loose, inLog: findHeldLock,
	}, {
		Code: "data-unusable", Lives: InObject, Traits: Lasting,
		Meaning: "its data is corrupt, or of another version or cluster",
		Fix:     "Run the version that wrote the data, or repair or restore the data. Copy the data first.",
		deepens: byProgram(), inLog: findUnusableData,
	}, {
		Code: schemaMissing, Lives: Unseen,
		Meaning: "a database, table or column does not exist", Fix: "Run its migrations, or point it at the database that has them.",
		deepens: byProgram(), rank: loose, inLog: findMissingSchema,
	}}
}

// dataFileIn also takes a path from the other lines of the failure, since a hint below it often has the folder.
func (s *subject) dataFileIn(m match) file {
	found := s.fileIn(m)
	for _, line := range s.log.Failure {
		if found.path == "" {
			found = s.fileIn(match{line: line})
		}
	}
	return found
}

// dataMount is where the file lies, or else the container's one volume that holds data. It may be empty.
func (s *subject) dataMount(f file) podstate.Mount {
	mounts := slices.DeleteFunc(podstate.Mounts(s.pod, s.container.Spec), func(m podstate.Mount) bool { return !holdsData(m) || m.ReadOnly })
	claims := slices.DeleteFunc(slices.Clone(mounts), func(m podstate.Mount) bool { return claimOf(m) == "" })
	switch {
	case f.path != "":
		return f.Mount
	case len(claims) == 1:
		return claims[0]
	case len(mounts) == 1:
		return mounts[0]
	}
	return podstate.Mount{}
}

// placeOfData is " at /data/x, on claim files", as far as that is known.
func placeOfData(f file, mount podstate.Mount) string {
	switch {
	case f.path != "":
		return " at " + f.String()
	case mount.Name != "":
		return ", and keeps its data on " + mount.Describe()
	}
	return ""
}

func findHeldLock(s *subject, m match) *Cause {
	file := s.dataFileIn(m)
	mount := s.dataMount(file)
	clause := "finds a lock taken" + placeOfData(file, mount)
	if other := s.otherUserOf(claimOf(mount)); other != "" {
		return s.fromLogLine(m, clause+", which pod "+other+" mounts too").about(Facts{File: file.path}).
			fixedBy("Only one pod can use that data. Run one replica with strategy Recreate, or give each pod a claim of its own.")
	}
	return s.fromLogLine(m, clause).about(Facts{File: file.path})
}

// otherUserOf names another pod that mounts the claim, a Ready one if there is any. It goes by the pods' templates.
func (s *subject) otherUserOf(claim string) (name string) {
	if claim == "" {
		return ""
	}
	mounts := func(volume corev1.Volume) bool {
		return claimOf(podstate.Mount{VolumeSource: volume.VolumeSource}) == claim
	}
	families, _ := s.view.Families(s.pod.Namespace)
	for _, family := range families {
		var volumes []corev1.Volume
		if owner, _ := s.view.Optional().Workload(family.Namespace, family.Owner); owner != nil {
			volumes = owner.Template().Spec.Volumes
		} else if family.Owner == s.workload().Owner && family.Owner.Kind != podstate.StatefulSet {
			volumes = s.pod.Spec.Volumes
		}
		for _, peer := range family.Peers {
			if peer.Name != s.pod.Name && slices.ContainsFunc(volumes, mounts) && (name == "" || peer.Ready()) {
				name = peer.Name
			}
		}
	}
	return name
}

func findUnusableData(s *subject, m match) *Cause {
	file := s.dataFileIn(m)
	mount := s.dataMount(file)
	c := s.fromLogLine(m, "cannot use its data"+placeOfData(file, mount)).about(Facts{File: cmp.Or(file.path, mount.MountPath)}).ofFiles()
	switch {
	case claimOf(mount) != "":
		c.Object = Object{claimKind, s.pod.Namespace, claimOf(mount)}
	case file.EmptyDir != nil && s.container.RestartCount > 0 && len(s.pod.Spec.InitContainers) == 0:
		// An init container could put the same data there again.
		c.living(InPod).fixedBy("A new pod starts with an empty " + mount.Describe() + ". Find what damaged the data, or it may happen again.")
	case mount.HostPath != nil:
		c.living(OnNode)
	}
	return c
}

func findMissingSchema(s *subject, m match) *Cause {
	c := s.fromLogLine(m, "finds no "+cmp.Or(m.name, "schema")+" in its database").about(Facts{Value: m.name})
	jobs, _ := s.view.Optional().Workloads(podstate.Job, s.pod.Namespace)
	for _, job := range jobs {
		if JobFailure(job) != nil && text.Mentions(job.Name, "migrat", "schema", "flyway", "liquibase", "alembic") {
			return c.fixedBy("Job "+job.Name+" has failed. Correct that, and run it again.").
				citing(FromStatus, WorkloadRef{job.Namespace, job.AsOwner()}.Object(), JobFailure(job).Message)
		}
	}
	return c
}
