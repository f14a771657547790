package dev.petrichor.workshop.stage;

import dev.petrichor.jme.Surfaces;
import dev.petrichor.surface.internal.SurfaceFile;
import dev.petrichor.surface.internal.SurfaceSheet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Shows surface settings by way of their file, so that the designer sees just what a game will load. */
public final class Sheets {
    private Sheets() {}

    public static void show(SurfaceSheet sheet, Surfaces surfaces) {
        byte[] file = SurfaceFile.format(sheet).getBytes(StandardCharsets.US_ASCII);
        try {
            surfaces.load(new ByteArrayInputStream(file), "the surface settings");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
