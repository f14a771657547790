package dev.petrichor.shelter;

import dev.petrichor.shelter.internal.file.ShelterFormat;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Reads and writes {@code .shelter} files. The same map always gives the same bytes, on any machine. */
public final class ShelterFile {
    private ShelterFile() {}

    /** Writes the map and flushes the stream, which stays open. */
    public static void write(ShelterMap map, OutputStream stream) throws IOException {
        ShelterFormat.write(map.level, stream);
    }

    /**
     * Reads a map to the end of the stream, which stays open.
     *
     * @throws IOException if it is not a shelter file, is damaged, is of a newer version, or would not fit in memory; the message says which
     */
    public static ShelterMap read(InputStream stream) throws IOException {
        return new ShelterMap(ShelterFormat.read(stream));
    }
}
