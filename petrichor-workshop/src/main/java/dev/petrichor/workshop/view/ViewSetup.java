package dev.petrichor.workshop.view;

import com.jme3.asset.AssetManager;
import com.jme3.system.JmeSystem;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.jme.Quality;
import dev.petrichor.jme.Surfaces;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.surface.internal.SurfaceFile;
import dev.petrichor.surface.internal.SurfaceSheet;
import dev.petrichor.workshop.level.Level;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/**
 * A level, and the settings to show it with.
 *
 * @param assets what loaded the level
 * @param settings how to bake the level; its quality is replaced
 */
public record ViewSetup(
        AssetManager assets,
        Level level,
        long seed,
        WeatherSettings settings,
        Quality quality,
        SkyChoice sky,
        SurfaceSheet surfaces,
        ArtDirection art) {

    /** Shows the usual sky, and surfaces as their materials suggest. */
    public ViewSetup(AssetManager assets, Level level, long seed, WeatherSettings settings, Quality quality) {
        this(assets, level, seed, settings, quality, SkyChoice.USUAL, SurfaceSheet.EMPTY, ArtDirection.STANDARD);
    }

    public ViewSetup with(ArtDirection other) {
        return new ViewSetup(assets, level, seed, settings, quality, sky, surfaces, other);
    }

    /** Returns an asset manager with which a level can be loaded and then drawn. */
    public static AssetManager newAssets() {
        return JmeSystem.newAssetManager(JmeSystem.getPlatformAssetConfigURL());
    }

    /** Applies surface settings by way of their file, so that the designer sees just what a game will load. */
    public static void applySurfaces(SurfaceSheet sheet, Surfaces surfaces) {
        byte[] file = SurfaceFile.format(sheet).getBytes(StandardCharsets.US_ASCII);
        try {
            surfaces.load(new ByteArrayInputStream(file), "the surface settings");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
