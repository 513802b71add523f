// Unpacks the zip into a folder with an awkward name, and uses it with none of the build in reach.
#include "support/testing.h"

#include "platform/file.h"
#include "platform/windows/handle.h"

#define NAME "dungeonwalk-" DUNGEONWALK_VERSION "-windows"
#define FOLDER "My Games (地図) é/" NAME "/"
#define run_unpacked(...) run_words(scratch_path(FOLDER "dungeonwalk.com"), __VA_ARGS__)

static int unpack(G_GNUC_UNUSED void **state)
{
    g_auto(Run) run = run_words("unzip", "-q", PACKAGE_DIR "/" NAME ".zip", "-d",
                                scratch_path("My Games (地図) é"));
    g_setenv("PATH", "C:\\windows\\system32", TRUE);
    return run.status;
}

static void it_draws_with_its_own_data_and_fonts(G_GNUC_UNUSED void **state)
{
    const char *map = scratch_file("карта 1.txt", "#####\n#@.E#\n#####\n");
    g_auto(Run) shot = run_unpacked("shot", map, "--hud", "--out", scratch_path("вид.png"));
    assert_string_equal(shot.err, "");
    assert_int_equal(shot.status, 0);
    g_auto(Run) plan = run_unpacked("map", map, "--reveal", "--out", scratch_path("план.pdf"));
    assert_string_equal(plan.err, "");
    g_auto(Run) fonts = run_words("pdffonts", scratch_path("план.pdf"));
    assert_contains(fonts.out, "DejaVuSerif");
    g_auto(Run) text = run_words("pdftotext", scratch_path("план.pdf"), "-");
    assert_contains(text.out, "карта 1");
}

static void only_the_program_for_terminals_has_a_console(G_GNUC_UNUSED void **state)
{
    const struct {
        const char *name;
        WORD subsystem;
    } programs[] = {{FOLDER "dungeonwalk.exe", IMAGE_SUBSYSTEM_WINDOWS_GUI},
                    {FOLDER "dungeonwalk.com", IMAGE_SUBSYSTEM_WINDOWS_CUI}};
    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
        size_t size = 0;
        g_autofree char *image =
            file_read(scratch_path(programs[i].name), FILE_MAX_BYTES, &size, NULL);
        const IMAGE_NT_HEADERS *headers = (void *)(image + ((IMAGE_DOS_HEADER *)image)->e_lfanew);
        assert_int_equal(headers->OptionalHeader.Subsystem, programs[i].subsystem);
        g_auto(Run) run = run_words(scratch_path(programs[i].name), "--version");
        assert_string_equal(run.out, "dungeonwalk " DUNGEONWALK_VERSION "\n");
    }
}

static void it_has_an_icon(G_GNUC_UNUSED void **state)
{
    g_autofree wchar_t *path = wide_path(scratch_path(FOLDER "dungeonwalk.exe"));
    HMODULE program = LoadLibraryExW(path, NULL, LOAD_LIBRARY_AS_DATAFILE);
    assert_non_null(program);
    assert_non_null(LoadImageW(program, MAKEINTRESOURCEW(1), IMAGE_ICON, 48, 48, 0));
    FreeLibrary(program);
}

static void every_library_has_its_licence(G_GNUC_UNUSED void **state)
{
    // The package of each DLL whose name starts so.
    static const char *const PACKAGES[][2] = {{"SDL2_image", "libsdl2-image"},
                                              {"SDL2.", "libsdl2"},
                                              {"zlib", "zlib"},
                                              {"libcairo", "cairo"},
                                              {"libexpat", "expat"},
                                              {"libffi", "libffi"},
                                              {"libfontconfig", "fontconfig"},
                                              {"libfreetype", "freetype"},
                                              {"libfribidi", "fribidi"},
                                              {"libgif", "giflib"},
                                              {"libgio", "glib2.0"},
                                              {"libglib", "glib2.0"},
                                              {"libgmodule", "glib2.0"},
                                              {"libgobject", "glib2.0"},
                                              {"libharfbuzz", "harfbuzz"},
                                              {"libintl", "gettext"},
                                              {"libjansson", "jansson"},
                                              {"libjpeg", "libjpeg-turbo"},
                                              {"libpango", "pango1.0"},
                                              {"libpcre2", "pcre2"},
                                              {"libpixman", "pixman"},
                                              {"libpng", "libpng1.6"},
                                              {"libwebp", "libwebp"},
                                              {"libwinpthread", "mingw-w64-common"},
                                              {"libgcc", "gcc-mingw-w64-base"},
                                              {"libzip", "libzip"},
                                              {"libzstd", "libzstd"}};
    g_autoptr(GDir) folder = g_dir_open(scratch_path(FOLDER), 0, NULL);
    int count = 0;
    for (const char *name; (name = g_dir_read_name(folder));) {
        if (!g_str_has_suffix(name, ".dll")) {
            continue;
        }
        const char *package = "unknown";
        for (size_t i = 0; i < G_N_ELEMENTS(PACKAGES); i++) {
            package = g_str_has_prefix(name, PACKAGES[i][0]) ? PACKAGES[i][1] : package;
        }
        g_autofree char *path = g_build_filename(scratch_path(FOLDER "licenses"), package, NULL);
        g_autoptr(GDir) licences = g_dir_open(path, 0, NULL);
        if (!licences || !g_dir_read_name(licences)) {
            fail_msg("%s has no licence", name);
        }
        count++;
    }
    assert_true(count > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_draws_with_its_own_data_and_fonts),
        cmocka_unit_test(only_the_program_for_terminals_has_a_console),
        cmocka_unit_test(it_has_an_icon),
        cmocka_unit_test(every_library_has_its_licence),
    };
    return cmocka_run_group_tests(tests, unpack, NULL);
}
