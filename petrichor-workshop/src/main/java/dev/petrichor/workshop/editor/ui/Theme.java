package dev.petrichor.workshop.editor.ui;

import imgui.ImFontAtlas;
import imgui.ImFontConfig;
import imgui.ImGui;
import imgui.ImGuiStyle;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiDir;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The window's colours, as ImGui packs them, and its font and spacing at any density. */
public final class Theme {
    public static final int TEXT = rgb(0xdde2e9);
    public static final int FAINT = rgb(0x8f99a8);
    public static final int ACCENT = rgb(0x4aa3e8);
    public static final int RAIN = rgb(0x5fb4ff);
    public static final int SNOW = rgb(0xe9e4ff);
    public static final int GOOD = rgb(0x74c98c);
    public static final int WARM = rgb(0xf0b95e);
    public static final int BAD = rgb(0xf2756b);
    public static final int BACKGROUND = rgb(0x14171c);
    public static final int LINE = rgb(0x333a45);
    public static final int CHOSEN = rgb(0x2a6496);

    private static final float FONT_PIXELS = 15;
    /** Latin, Greek, Cyrillic and punctuation: what Roboto has. ImGui keeps a pointer to this while it builds. */
    private static final short[] LETTERS = {0x20, 0x24f, 0x370, 0x52f, 0x1e00, 0x1eff, 0x2010, 0x2030, 0};

    private Theme() {}

    /** Packs an opaque 0xRRGGBB. */
    public static int rgb(int colour) {
        return Integer.reverseBytes((colour << 8) | 0xff);
    }

    /** Returns a colour with another opacity, from 0 to 1. */
    public static int fade(int colour, double opacity) {
        return (colour & 0xffffff) | ((int) (255 * opacity) << 24);
    }

    /** Returns a colour that is a share, clamped to 0 to 1, of the way to another. */
    public static int mix(int from, int to, double share) {
        double clamped = Math.max(0, Math.min(1, share));
        int mixed = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int low = (from >>> shift) & 0xff;
            mixed |= (int) (low + clamped * (((to >>> shift) & 0xff) - low)) << shift;
        }
        return mixed;
    }

    static void apply(float scale, float pixelsPerPoint) {
        loadFont(Math.round(FONT_PIXELS * scale));
        ImGui.getIO().setFontGlobalScale(1 / pixelsPerPoint);
        space(ImGui.getStyle(), scale / pixelsPerPoint);
        colour();
    }

    private static void loadFont(int pixels) {
        try (InputStream in = Theme.class.getResourceAsStream("/com/formdev/flatlaf/fonts/roboto/Roboto-Regular.ttf")) {
            byte[] font = Objects.requireNonNull(in).readAllBytes();
            ImFontConfig config = new ImFontConfig();
            // Or ImGui would free Java's array.
            config.setFontDataOwnedByAtlas(false);
            config.setRasterizerMultiply(1.15f);
            ImFontAtlas atlas = ImGui.getIO().getFonts();
            atlas.clear();
            atlas.addFontFromMemoryTTF(font, pixels, config, LETTERS);
            atlas.build();
            config.destroy();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void space(ImGuiStyle style, float unit) {
        style.setWindowPadding(10 * unit, 8 * unit);
        style.setFramePadding(7 * unit, 4 * unit);
        style.setItemSpacing(6 * unit, 5 * unit);
        style.setItemInnerSpacing(6 * unit, 4 * unit);
        style.setCellPadding(6 * unit, 3 * unit);
        style.setScrollbarSize(11 * unit);
        style.setGrabMinSize(8 * unit);
        style.setFrameRounding(3 * unit);
        style.setGrabRounding(2 * unit);
        style.setTabRounding(3 * unit);
        style.setPopupRounding(4 * unit);
        style.setWindowRounding(4 * unit);
        style.setChildRounding(3 * unit);
        style.setWindowMenuButtonPosition(ImGuiDir.None);
        style.setDisabledAlpha(0.4f);
    }

    private static void colour() {
        paint(TEXT, ImGuiCol.Text);
        paint(FAINT, ImGuiCol.TextDisabled);
        paint(rgb(0x1e2229), ImGuiCol.WindowBg, ImGuiCol.TabActive, ImGuiCol.TabUnfocusedActive);
        paint(rgb(0x252a33), ImGuiCol.PopupBg, ImGuiCol.TableHeaderBg);
        paint(
                BACKGROUND,
                ImGuiCol.MenuBarBg,
                ImGuiCol.TitleBg,
                ImGuiCol.TitleBgActive,
                ImGuiCol.Tab,
                ImGuiCol.TabUnfocused,
                ImGuiCol.FrameBg,
                ImGuiCol.DockingEmptyBg);
        paint(rgb(0x0d0f13), ImGuiCol.Border, ImGuiCol.Separator);
        paint(LINE, ImGuiCol.Button, ImGuiCol.ScrollbarGrab, ImGuiCol.TableBorderLight, ImGuiCol.TableBorderStrong);
        paint(rgb(0x2b323d), ImGuiCol.FrameBgHovered, ImGuiCol.FrameBgActive, ImGuiCol.TabHovered);
        paint(rgb(0x434c5a), ImGuiCol.ButtonHovered, ImGuiCol.ScrollbarGrabHovered);
        paint(fade(CHOSEN, 0.6), ImGuiCol.Header, ImGuiCol.DockingPreview);
        paint(fade(CHOSEN, 0.35), ImGuiCol.HeaderHovered);
        paint(CHOSEN, ImGuiCol.ButtonActive, ImGuiCol.HeaderActive, ImGuiCol.SliderGrab, ImGuiCol.PlotHistogram);
        paint(
                ACCENT,
                ImGuiCol.CheckMark,
                ImGuiCol.SliderGrabActive,
                ImGuiCol.SeparatorHovered,
                ImGuiCol.SeparatorActive);
        paint(fade(TEXT, 0.025), ImGuiCol.TableRowBgAlt);
        paint(fade(0, 0.55), ImGuiCol.ModalWindowDimBg);
        paint(0, ImGuiCol.ScrollbarBg);
    }

    private static void paint(int colour, int... parts) {
        for (int part : parts) {
            ImGui.getStyle().setColor(part, colour);
        }
    }
}
