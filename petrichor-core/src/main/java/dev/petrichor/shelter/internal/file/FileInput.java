package dev.petrichor.shelter.internal.file;

import dev.petrichor.internal.Backports;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;

/** Reads and checks values. A failed check throws {@link IllegalArgumentException}, which the format reports as damage. */
final class FileInput {
    private FileInput() {}

    static byte[] readExactly(DataInputStream in, int length) throws IOException {
        require(length >= 0, "a length is negative");
        byte[] bytes = Backports.readUpTo(in, length);
        if (bytes.length < length) {
            throw new EOFException();
        }
        return bytes;
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
