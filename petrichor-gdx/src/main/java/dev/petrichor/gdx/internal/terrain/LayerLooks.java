package dev.petrichor.gdx.internal.terrain;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.PixmapTextureData;
import com.badlogic.gdx.utils.Disposable;
import dev.petrichor.render.internal.terrain.GroundPatterns;
import dev.petrichor.render.internal.terrain.PbrMaps;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainLayer;
import java.util.List;

/** A colour for each of a terrain's layers, and the grain of the first as a grey texture to go over them all. */
public final class LayerLooks implements Disposable {
    /** The texture's mean, which leaves it room to be brighter. */
    public static final float GREY = 0.7f;

    public final Color[] colors;
    public final Texture grain;

    // Kept for a new context.
    private final Pixmap pixels;

    /** A layer that is not built in looks like dirt. */
    public LayerLooks(List<TerrainLayer> layers) {
        colors = new Color[Terrain.MOST_LAYERS];
        PbrMaps first = paint(layers.get(0));
        for (int i = 0; i < colors.length; i++) {
            colors[i] = meanOf(i == 0 || i >= layers.size() ? first : paint(layers.get(i)));
        }
        pixels = new Pixmap(first.size, first.size, Pixmap.Format.RGB888);
        for (int i = 0; i < first.size * first.size; i++) {
            float grey = Math.min(1, GREY * (first.albedo[3 * i + 1] & 0xff) / 255 / colors[0].g);
            pixels.drawPixel(i % first.size, i / first.size, Color.rgba8888(grey, grey, grey, 1));
        }
        grain = new Texture(new PixmapTextureData(pixels, null, true, false, true));
        grain.setFilter(Texture.TextureFilter.MipMapLinearLinear, Texture.TextureFilter.Linear);
        grain.setWrap(Texture.TextureWrap.Repeat, Texture.TextureWrap.Repeat);
    }

    private static PbrMaps paint(TerrainLayer layer) {
        return GroundPatterns.paint(layer)
                .orElseGet(() -> GroundPatterns.paint(TerrainLayer.DIRT).orElseThrow());
    }

    private static Color meanOf(PbrMaps maps) {
        long[] sums = new long[3];
        for (int i = 0; i < maps.albedo.length; i++) {
            sums[i % 3] += maps.albedo[i] & 0xff;
        }
        float whole = 255f * maps.size * maps.size;
        return new Color(sums[0] / whole, sums[1] / whole, sums[2] / whole, 1);
    }

    @Override
    public void dispose() {
        grain.dispose();
        pixels.dispose();
    }
}
