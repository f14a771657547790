package dev.petrichor.workshop.manual;

import dev.petrichor.workshop.io.OutlineText;
import dev.petrichor.workshop.io.OutputFile;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Pictures of one size in a grid, each with a caption. */
public final class ContactSheet {
    private static final int GAP = 4;
    private static final int CAPTION = 24;
    private static final float JPEG_QUALITY = 0.72f;

    private final int columns;
    private final List<String> captions = new ArrayList<>();
    private final List<BufferedImage> pictures = new ArrayList<>();

    public ContactSheet(int columns) {
        this.columns = columns;
    }

    public void add(String caption, BufferedImage picture) {
        captions.add(caption);
        pictures.add(picture);
    }

    /** Lays out the pictures, of which there must be at least one. */
    public BufferedImage draw() {
        int width = pictures.get(0).getWidth() + GAP;
        int height = pictures.get(0).getHeight() + CAPTION;
        int rows = (pictures.size() + columns - 1) / columns;
        BufferedImage sheet = new BufferedImage(columns * width - GAP, rows * height, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = sheet.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setColor(Color.WHITE);
        try (OutlineText lettering = new OutlineText()) {
            for (int i = 0; i < pictures.size(); i++) {
                int left = i % columns * width;
                int top = i / columns * height;
                canvas.drawImage(pictures.get(i), left, top + CAPTION, null);
                lettering.draw(canvas, captions.get(i), 15, left + GAP, top + CAPTION - 6, OutlineText.LEFT);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the captions' font", e);
        } finally {
            canvas.dispose();
        }
        return sheet;
    }

    void saveJpeg(Path file) {
        BufferedImage sheet = draw();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        try {
            ImageWriteParam settings = writer.getDefaultWriteParam();
            settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            settings.setCompressionQuality(JPEG_QUALITY);
            OutputFile.write(file, out -> {
                try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                    writer.setOutput(stream);
                    writer.write(null, new IIOImage(sheet, null, null), settings);
                }
            });
        } finally {
            writer.dispose();
        }
    }
}
