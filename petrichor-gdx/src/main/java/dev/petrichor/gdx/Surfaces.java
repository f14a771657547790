package dev.petrichor.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.petrichor.gdx.internal.shader.ShaderVariants;
import dev.petrichor.gdx.internal.view.BatchDraws;
import dev.petrichor.gdx.internal.view.Shared;
import dev.petrichor.gdx.internal.view.View;
import dev.petrichor.internal.Require;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.surface.WetLook;
import dev.petrichor.surface.internal.SurfaceFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/**
 * How surfaces take the weather. Nothing here is needed for a good picture: every setting has a default that follows from the
 * material. What is said of an instance wins over its model, and that over a material.
 */
public final class Surfaces {
    private final Weather weather;
    private final Shared shared;

    Surfaces(Weather weather, Shared shared) {
        this.weather = weather;
        this.shared = shared;
    }

    /** Sets a setting, from 0 to 1, for an instance, which is not kept alive. */
    public void set(RenderableProvider instance, SurfaceSetting setting, float value) {
        choose(instance, setting, value);
    }

    /** Sets a setting, from 0 to 1, for every instance of a model. */
    public void set(Model model, SurfaceSetting setting, float value) {
        choose(model, setting, value);
    }

    /** Sets a setting, from 0 to 1, for every material that has this id. */
    public void set(String materialId, SurfaceSetting setting, float value) {
        choose(materialId, setting, value);
    }

    private void choose(Object owner, SurfaceSetting setting, float value) {
        Require.within("the " + setting.name().toLowerCase(Locale.ROOT).replace('_', ' '), value, 0, 1);
        shared.choices().set(Objects.requireNonNull(owner, "what is set"), setting, value);
    }

    /**
     * Takes the settings of materials, by id, from a {@code surfaces.properties} as the workshop saves it, in place of any
     * loaded before. {@code set} wins over them.
     *
     * @throws GdxRuntimeException if it is missing or wrong; the message gives the line and the cause, and nothing has changed
     */
    public void load(FileHandle file) {
        try (InputStream in = file.read()) {
            shared.choices().sheet = SurfaceFile.read(in, file.path());
        } catch (IOException e) {
            throw new GdxRuntimeException(e.getMessage(), e);
        }
    }

    /** Switches one effect on or off. All are on at first. */
    public void setEnabled(SurfaceEffect effect, boolean enabled) {
        if (enabled) {
            shared.choices().effects.add(effect);
        } else {
            shared.choices().effects.remove(effect);
        }
    }

    /**
     * Says whether a wet pass starts with the depth of up to 64 large solids, which spares the wet shaders all that those hide.
     * It is on at first, and changes no pixel. Switch it off if the game has such a pass, or is short of draws and not of pixels.
     */
    public void setDepthPass(boolean enabled) {
        shared.choices().depthPass = enabled;
    }

    /** Sets the colour and the smoothness of lying snow. It starts as {@link WetLook#STANDARD}. */
    public void setLook(WetLook look) {
        shared.choices().look = Objects.requireNonNull(look, "look");
    }

    /** Sets the height of a sea or a lake, in world units, below which there is no weather. Negative infinity is none. */
    public void setWaterLevel(float height) {
        shared.world().setWaterLevel(shared.wind().metres(height));
    }

    /**
     * Makes waves in any puddle at a point on the ground, and throws up its water. Call it once for a step, and in each frame
     * for each wheel, whose speed follows from its path.
     *
     * @param radius in world units, of what touches the water, from 0 to 4 m: about 0.1 m for a foot
     * @param strength from 0 to 1: about 0.5 for a step, and 0.1 for each frame of a wheel
     */
    public void disturb(Vector3 point, float radius, float strength) {
        shared.viewer().origin.requireInWorld(point.x, point.y, point.z);
        Require.within("the radius", radius, 0, 4.0 * shared.wind().unitsPerMetre);
        Require.within("the strength", strength, 0, 1);
        if (weather.view != null) {
            weather.view.renderer.disturb(point.x, point.y, point.z, radius, strength);
        }
    }

    /**
     * Compiles the program of a {@code Shader} of the game's own class, with {@code PETRICHOR} defined and {@code
     * petrichor_weathered} declared in the fragment shader; or with neither, where the weather cannot draw. The game owns it.
     *
     * @throws IllegalArgumentException if it does not call that function, or with the driver's log if it does not compile
     */
    public ShaderProgram createProgram(String vertex, String fragment) {
        View view = weather.view;
        ShaderProgram program = view != null
                ? view.customs.create(vertex, fragment, view.defines())
                : new ShaderProgram(vertex, fragment);
        if (!program.isCompiled()) {
            throw new IllegalArgumentException(program.getLog());
        }
        return program;
    }

    /** Says of each material that a {@link WeatherBatch} has drawn whether its shader gets wet, and why not. Shadows are left out. */
    public List<MaterialSupport> report() {
        Set<MaterialSupport> found = new LinkedHashSet<>();
        for (BatchDraws batch : weather.view == null ? List.<BatchDraws>of() : weather.view.batches) {
            for (ShaderVariants shader : batch.shaders) {
                String reason = shader.hasOwnProgram ? "" : shader.reason;
                if (!shader.isDepth) {
                    shader.materials.forEach(id -> found.add(new MaterialSupport(id, reason.isEmpty(), reason)));
                }
            }
        }
        List<MaterialSupport> report = new ArrayList<>(found);
        report.sort(Comparator.comparing(MaterialSupport::material));
        return report;
    }
}
