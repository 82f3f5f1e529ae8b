# The kit's live/ folder: the library as WebAssembly, and this book's own toys.
include(cmake/book/toys.cmake)

set(wasm_objects "")

# wasm_unit(<name> <source>...) compiles the sources as one file. Nearly all the time goes
# on Eigen's and {fmt}'s templates, which are then instantiated once.
function(wasm_unit name)
  set(unit "${PROJECT_BINARY_DIR}/wasm/${name}.cpp")
  set(object "${kit}/live/library/${name}.o")
  list(TRANSFORM ARGN REPLACE ".+" "#include \"\\0.cpp\"\n#undef INSTANTIATE\n"
       OUTPUT_VARIABLE lines)
  string(JOIN "" lines ${lines})
  file(CONFIGURE OUTPUT "${unit}" CONTENT "@lines@" @ONLY)
  file(MAKE_DIRECTORY "${kit}/live/library")
  set(flags -include live/older_libcxx.hpp -DNDEBUG
            -DFMT_HEADER_ONLY -DFMT_STATIC_THOUSANDS_SEPARATOR=44 -DFMT_USE_LOCALE=0
            -DFMT_USE_LONG_DOUBLE=0 -DFMT_USE_INT128=0
            -DJSON_HAS_FILESYSTEM=0 -DJSON_HAS_EXPERIMENTAL_FILESYSTEM=0 -DJSON_NO_IO)
  # These may lie beside the system's own C headers, which must not come before WebAssembly's.
  foreach(library IN ITEMS fmt::fmt nlohmann_json::nlohmann_json)
    set(folders "$<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>")
    list(APPEND flags "$<$<BOOL:${folders}>:-idirafter$<JOIN:${folders},$<SEMICOLON>-idirafter>>")
  endforeach()
  _book_wasm_compile("${unit}" "${object}" LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER} FLAGS ${flags}
                     COMMENT "Compiling ${name} to WebAssembly")
  set(wasm_objects ${wasm_objects} "${object}" PARENT_SCOPE)
endfunction()

# What a toy can call. List a file here when a toy first needs it.
_book_find_wasm(has_wasm)
if(has_wasm)
  set(attention attend heads mask memory multi_head predictor projection relu retrieval sampler
                sign_codes similarity softmax top_k detail/shape)
  set(transformer blocks cache cached_layer configuration feed_forward grouped layer_norm
                  parameters positions residual tiled transformer)
  set(training adam backward cross_entropy learn_predictor train)
  set(figures bar_chart cell_mask heatmap labelled line_plot vector_plot words detail/axes
              detail/data detail/grid detail/grid_drawing detail/grid_text detail/svg detail/writing)
  list(TRANSFORM attention PREPEND attention/)
  list(TRANSFORM transformer PREPEND attention/)
  list(TRANSFORM training PREPEND attention/training/)
  list(TRANSFORM figures PREPEND figures/)
  wasm_unit(attention ${attention})
  wasm_unit(transformer ${transformer})
  wasm_unit(training ${training})
  wasm_unit(figures ${figures})
  wasm_unit(live live/frame live/panel live/state live/wasm_main live/working models/parse_toy
                 models/reading models/vocabulary models/detail/json support/text)
endif()
set_property(GLOBAL PROPERTY BOOK_WASM_OBJECTS ${wasm_objects})

_book_add_toys(book_toys "${PROJECT_SOURCE_DIR}/toys" "${kit}/live")
add_dependencies(book_kit book_toys)
