package dev.petrichor.workshop.io;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;

/**
 * Draws text as the outlines of a bundled font. AWT's own text fails on a machine with no system fonts, even for a font
 * that is given to it.
 */
public final class OutlineText implements Closeable {
    public static final double LEFT = 0;
    public static final double CENTRE = 0.5;
    public static final double RIGHT = 1;

    private static final String FONT = "/com/formdev/flatlaf/fonts/roboto/Roboto-Regular.ttf";

    private final TrueTypeFont font;

    public OutlineText() throws IOException {
        try (InputStream in = Objects.requireNonNull(OutlineText.class.getResourceAsStream(FONT), FONT)) {
            font = new TTFParser(true).parseEmbedded(in);
        }
    }

    /** Draws a line of text in the current colour, and returns its width. Sizes are in pixels. */
    public double draw(Graphics2D canvas, String text, double size, double x, double baseline, double anchor)
            throws IOException {
        Path2D outline = new Path2D.Double();
        double advance = 0;
        for (int letter : text.codePoints().toArray()) {
            int id = font.getUnicodeCmapLookup().getGlyphId(letter);
            GlyphData glyph = font.getGlyph().getGlyph(id);
            if (glyph != null) {
                outline.append(
                        glyph.getPath().getPathIterator(AffineTransform.getTranslateInstance(advance, 0)), false);
            }
            advance += font.getAdvanceWidth(id);
        }
        double scale = size / font.getUnitsPerEm();
        outline.transform(new AffineTransform(scale, 0, 0, -scale, x - anchor * advance * scale, baseline));
        canvas.fill(outline);
        return advance * scale;
    }

    @Override
    public void close() throws IOException {
        font.close();
    }
}
