package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** A frame's pixels, addressed by the world points that they show. Values are the green channel, from 0 to 1. */
record Picture(byte[] rgba, Camera camera) {
    int width() {
        return camera.getWidth();
    }

    int height() {
        return camera.getHeight();
    }

    /** Returns the same pixels, addressed through the camera of another part of a split screen. */
    Picture through(Camera other) {
        return new Picture(rgba, other.clone());
    }

    float at(int x, int y) {
        return (rgba[4 * (y * width() + x) + 1] & 0xFF) / 255f;
    }

    float at(float x, float y, float z) {
        Vector3f screen = onScreen(x, y, z);
        return at((int) screen.x, (int) screen.y);
    }

    /** Returns the share of pixels that are not black, in the rectangle that two world points span. */
    double litBetween(float x1, float y1, float z1, float x2, float y2, float z2) {
        Vector3f a = onScreen(x1, y1, z1);
        Vector3f b = onScreen(x2, y2, z2);
        int lit = 0;
        int all = 0;
        for (int y = (int) Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
            for (int x = (int) Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) {
                lit += at(x, y) > 0 ? 1 : 0;
                all++;
            }
        }
        return lit / (double) all;
    }

    private Vector3f onScreen(float x, float y, float z) {
        Vector3f screen = camera.getScreenCoordinates(new Vector3f(x, y, z));
        assertThat(screen.x).as("column of the point").isBetween(0f, width() - 1f);
        assertThat(screen.y).as("row of the point").isBetween(0f, height() - 1f);
        return screen;
    }

    double mean() {
        return greens().average().orElseThrow() / 255;
    }

    double brightest() {
        return greens().max().orElseThrow() / 255.0;
    }

    double darkest() {
        return greens().min().orElseThrow() / 255.0;
    }

    private IntStream greens() {
        return IntStream.range(0, width() * height()).map(i -> rgba[4 * i + 1] & 0xFF);
    }

    Picture brightest(Picture other) {
        byte[] both = new byte[rgba.length];
        for (int i = 0; i < both.length; i++) {
            both[i] = (byte) Math.max(rgba[i] & 0xFF, other.rgba[i] & 0xFF);
        }
        return new Picture(both, camera);
    }

    void save(Path file) throws IOException {
        BufferedImage image = new BufferedImage(width(), height(), BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < width() * height(); i++) {
            image.setRGB(
                    i % width(),
                    height() - 1 - i / width(),
                    ByteBuffer.wrap(rgba).getInt(4 * i) >> 8);
        }
        Files.createDirectories(file.getParent());
        ImageIO.write(image, "png", file.toFile());
    }

    /** Returns the share of the pixels whose green differs by no more than this, out of 255. */
    double shareLike(Picture other, int tolerance) {
        return IntStream.range(0, width() * height())
                .map(i -> Math.abs((rgba[4 * i + 1] & 0xFF) - (other.rgba[4 * i + 1] & 0xFF)) <= tolerance ? 1 : 0)
                .average()
                .orElseThrow();
    }

    /** Returns the largest difference of any colour channel, out of 255. */
    int differenceFrom(Picture other) {
        return IntStream.range(0, rgba.length)
                .filter(i -> i % 4 != 3)
                .map(i -> Math.abs((rgba[i] & 0xFF) - (other.rgba[i] & 0xFF)))
                .max()
                .orElseThrow();
    }
}
