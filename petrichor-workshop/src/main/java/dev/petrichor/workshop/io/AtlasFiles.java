package dev.petrichor.workshop.io;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.petrichor.shelter.RainDirection;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Writes a shelter map's slices as a PNG picture, and their layout as JSON beside it. */
public final class AtlasFiles {
    private AtlasFiles() {}

    /** Returns the picture's path with .json for its extension. */
    public static Path layoutBeside(Path picture) {
        return picture.resolveSibling(String.valueOf(picture.getFileName()).replaceFirst("\\.[^.]*$", "") + ".json");
    }

    public static void write(ShelterSlices slices, RainDirection rain, Path picture) {
        OutputFile.writePng(picture, image(slices));
        byte[] json = (describe(slices.layout(), rain).toPrettyString() + "\n").getBytes(StandardCharsets.UTF_8);
        OutputFile.write(layoutBeside(picture), out -> out.write(json));
    }

    /** Wraps the pixels, which may be 256 MB, without copying them. */
    private static BufferedImage image(ShelterSlices slices) {
        DirectColorModel rgb = new DirectColorModel(24, 0xFF0000, 0xFF00, 0xFF);
        int width = slices.layout().width();
        DataBufferInt pixels = new DataBufferInt(slices.pixels(), slices.pixels().length);
        WritableRaster raster =
                Raster.createPackedRaster(pixels, width, slices.layout().height(), width, rgb.getMasks(), null);
        return new BufferedImage(rgb, raster, false, null);
    }

    private static ObjectNode describe(ShelterSlices.Layout layout, RainDirection rain) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.put("width", layout.width()).put("height", layout.height());
        json.putArray("cells").add(layout.cellsX()).add(layout.cellsY()).add(layout.cellsZ());
        json.put("slicesPerRow", layout.slicesPerRow()).put("cellSize", layout.cellSize());
        json.putArray("origin").add(layout.originX()).add(layout.originY()).add(layout.originZ());
        json.putArray("rainDirection").add(rain.slopeX()).add(-1f).add(rain.slopeZ());
        json.putObject("channels")
                .put("red", "exposure of the air, 0 to 255")
                .put("green", "exposure of ground, 0 to 255")
                .put("blue", "0 open, 85 overhang, 170 interior, 255 solid");
        return json;
    }
}
