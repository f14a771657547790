package dev.petrichor.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.BufferUtils;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** The pixels of the target that is in use. Rows count up from the bottom. */
record Picture(int width, int height, byte[] bytes) {
    static Picture read(int width, int height) {
        ByteBuffer pixels = BufferUtils.newByteBuffer(4 * width * height);
        Gdx.gl.glReadPixels(0, 0, width, height, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE, pixels);
        byte[] bytes = new byte[pixels.capacity()];
        pixels.get(bytes);
        return new Picture(width, height, bytes);
    }

    int channel(int x, int y, int channel) {
        return bytes[4 * (y * width + x) + channel] & 0xff;
    }

    /** Returns the mean green, from 0 to 255, of the five by five pixels around a point. */
    double at(Camera camera, float x, float y, float z) {
        Vector3 pixel = camera.project(new Vector3(x, y, z), 0, 0, width, height);
        double sum = 0;
        for (int i = 0; i < 25; i++) {
            sum += channel((int) pixel.x - 2 + i % 5, (int) pixel.y - 2 + i / 5, 1);
        }
        return sum / 25;
    }

    /** Counts the pixels in which a colour differs from another picture's by more than a step. */
    int differingFrom(Picture other, int step) {
        int count = 0;
        for (int i = 0; i < width * height; i++) {
            boolean differs = false;
            for (int channel = 0; channel < 3; channel++) {
                differs |= Math.abs(channel(i, 0, channel) - other.channel(i, 0, channel)) > step;
            }
            count += differs ? 1 : 0;
        }
        return count;
    }

    double mean(int channel) {
        double sum = 0;
        for (int i = 0; i < width * height; i++) {
            sum += channel(i, 0, channel);
        }
        return sum / (width * height);
    }

    Picture save(Path file) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(
                    i % width,
                    height - 1 - i / width,
                    channel(i, 0, 0) << 16 | channel(i, 0, 1) << 8 | channel(i, 0, 2));
        }
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            ImageIO.write(image, "png", file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }
}
