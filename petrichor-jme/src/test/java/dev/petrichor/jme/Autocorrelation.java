package dev.petrichor.jme;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The autocorrelation of a square picture whose side is a power of two, by Fourier transform. */
final class Autocorrelation {
    private Autocorrelation() {}

    /** Returns the highest value at a shift of more than some pixels. The picture is taken to wrap. */
    static double highestBeyond(double[] pixels, int side, double shift) {
        double mean = Arrays.stream(pixels).average().orElseThrow();
        double[] real = Arrays.stream(pixels).map(value -> value - mean).toArray();
        double[] imaginary = new double[real.length];
        transform(real, imaginary, side);
        Arrays.setAll(real, i -> real[i] * real[i] + imaginary[i] * imaginary[i]);
        Arrays.fill(imaginary, 0);
        transform(real, imaginary, side);
        return IntStream.range(0, real.length)
                .filter(i ->
                        Math.hypot(Math.min(i % side, side - i % side), Math.min(i / side, side - i / side)) > shift)
                .mapToDouble(i -> real[i] / real[0])
                .max()
                .orElseThrow();
    }

    private static void transform(double[] real, double[] imaginary, int side) {
        for (int row = 0; row < side; row++) {
            transformLine(real, imaginary, row * side, 1, side);
        }
        for (int column = 0; column < side; column++) {
            transformLine(real, imaginary, column, side, side);
        }
    }

    private static void transformLine(double[] real, double[] imaginary, int start, int step, int count) {
        double[] re = new double[count];
        double[] im = new double[count];
        for (int i = 0; i < count; i++) {
            int reversed = Integer.reverse(i) >>> (Integer.numberOfLeadingZeros(count) + 1);
            re[reversed] = real[start + i * step];
            im[reversed] = imaginary[start + i * step];
        }
        for (int half = 1; half < count; half *= 2) {
            for (int k = 0; k < half; k++) {
                double cosine = Math.cos(Math.PI * k / half);
                double sine = -Math.sin(Math.PI * k / half);
                for (int a = k; a < count; a += 2 * half) {
                    double turnedRe = cosine * re[a + half] - sine * im[a + half];
                    double turnedIm = cosine * im[a + half] + sine * re[a + half];
                    re[a + half] = re[a] - turnedRe;
                    im[a + half] = im[a] - turnedIm;
                    re[a] += turnedRe;
                    im[a] += turnedIm;
                }
            }
        }
        for (int i = 0; i < count; i++) {
            real[start + i * step] = re[i];
            imaginary[start + i * step] = im[i];
        }
    }
}
