package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"time"
)

type member struct {
	name string
	mode fs.FileMode
	data []byte
}

// fixedTime keeps archives reproducible. A zip cannot hold a time before 1980.
func fixedTime() time.Time { return time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC) }

func packTar(w io.Writer, members []member) error {
	compressed := gzip.NewWriter(w)
	return errors.Join(packPlainTar(compressed, members), compressed.Close())
}

func packPlainTar(w io.Writer, members []member) error {
	packed := tar.NewWriter(w)
	for _, m := range members {
		if err := packed.WriteHeader(&tar.Header{Name: m.name, Mode: int64(m.mode), Size: int64(len(m.data)), ModTime: fixedTime()}); err != nil {
			return err
		}
		if _, err := packed.Write(m.data); err != nil {
			return err
		}
	}
	return packed.Close()
}

func packZip(w io.Writer, members []member) error {
	packed := zip.NewWriter(w)
	for _, m := range members {
		header := &zip.FileHeader{Name: m.name, Method: zip.Deflate, Modified: fixedTime()}
		header.SetMode(m.mode)
		file, err := packed.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(m.data); err != nil {
			return err
		}
	}
	return packed.Close()
}
