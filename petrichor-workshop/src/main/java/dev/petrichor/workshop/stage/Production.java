package dev.petrichor.workshop.stage;

import com.jme3.asset.AssetManager;
import com.jme3.system.JmeSystem;
import dev.petrichor.jme.Quality;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.surface.internal.SurfaceSheet;
import dev.petrichor.workshop.level.Level;

/**
 * What a stage shows.
 *
 * @param assets what loaded the level
 * @param settings how to bake the level; its quality is replaced
 */
public record Production(
        AssetManager assets,
        Level level,
        long seed,
        WeatherSettings settings,
        Quality quality,
        SkyChoice sky,
        SurfaceSheet surfaces) {
    /** Shows surfaces as their materials suggest. */
    public Production(
            AssetManager assets, Level level, long seed, WeatherSettings settings, Quality quality, SkyChoice sky) {
        this(assets, level, seed, settings, quality, sky, SurfaceSheet.EMPTY);
    }

    /** Shows the usual sky. */
    public Production(AssetManager assets, Level level, long seed, WeatherSettings settings, Quality quality) {
        this(assets, level, seed, settings, quality, SkyChoice.USUAL);
    }

    /** Returns an asset manager with which a level can be loaded and then drawn. */
    public static AssetManager newAssets() {
        return JmeSystem.newAssetManager(JmeSystem.getPlatformAssetConfigURL());
    }
}
