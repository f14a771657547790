package dev.petrichor.workshop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class WindowsArgumentsTest {
    @Test
    void blanksSplitOnlyOutsideQuotationMarks() {
        assertThat(WindowsArguments.split(" render \"C:\\Иван 城\\a.fbx\"\t--camera=1,2,3  sky* \"\" -o=\"a b\".png "))
                .containsExactly("render", "C:\\Иван 城\\a.fbx", "--camera=1,2,3", "sky*", "", "-o=a b.png");
    }

    @Test
    void theToolTakesItsArgumentsFromTheEnvironment() throws Exception {
        ProcessBuilder builder = ToolProcess.of(Petrichor.class.getName());
        builder.environment().put(WindowsArguments.VARIABLE, "inspect \"old town.glb\"");

        assertThat(new String(builder.start().getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("petrichor: old town.glb: ");
    }

    @Test
    void backslashesArePlainExceptBeforeAQuotationMark() {
        assertThat(WindowsArguments.split("\\\\server\\share\\ \"a b\\\\\" a\\\\\\\"b \"say \"\"so\"\"\""))
                .containsExactly("\\\\server\\share\\", "a b\\", "a\\\"b", "say \"so\"");
    }
}
