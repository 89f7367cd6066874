-- Edits two scripts in headless Neovim, with grid lsp behind it. It runs in an empty folder; see .ci/editors.

local function same(what, got, want)
  assert(vim.deep_equal(got, want), ("%s: got %s, want %s"):format(what, vim.inspect(got), vim.inspect(want)))
  print("ok   " .. what .. "\n")
end

-- Waits for something that the server sends when it is ready.
local function eventually(what, get, want)
  vim.wait(60000, function() return vim.deep_equal(get(), want) end, 20)
  same(what, get(), want)
end

local function line(number) return function() return vim.fn.getline(number) end end

local function problems()
  return vim.tbl_map(function(d)
    return vim.api.nvim_buf_get_text(0, d.lnum, d.col, d.end_lnum, d.end_col, {})[1] .. ": " .. d.message:match("[^\n]*")
  end, vim.diagnostic.get(0))
end

-- Puts the cursor on the first match of a pattern.
local function go(pattern)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search(pattern, "c") > 0, pattern)
end

local function ask(method, more)
  local params = vim.tbl_extend("force", vim.lsp.util.make_position_params(0, "utf-16"), more or {})
  local _, response = next(assert(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 60000)))
  return assert(response.result, vim.inspect(response))
end

local function each(list, field)
  return vim.tbl_map(function(item) return item[field] end, list)
end

vim.fn.writefile({ "# Doubles n.", "fn twice(n) { return 2 * n }" }, "lib.grid")
vim.fn.writefile({ 'include "lib.grid"\r', "let total=twice(1)\r", 'print("😀中", totl)\r', "grid nuts { L.# }\r" }, "main.grid")
vim.cmd.edit("main.grid")
same("the file has CRLF", vim.bo.fileformat, "dos")

eventually("a problem after wide characters", problems, { "totl: unknown name totl" })
go("totl")
vim.lsp.buf.code_action({ apply = true })
eventually("its quick fix", line(3), 'print("😀中", total)')
eventually("no problem is left", problems, {})

vim.lsp.buf.format({ timeout_ms = 60000 })
same("formatting", vim.fn.getline(1, "$"), { 'include "lib.grid"', "let total = twice(1)", 'print("😀中", total)', "grid nuts { L.# }" })

eventually("# in a picture is no comment", function()
  return each(vim.lsp.semantic_tokens.get_at_pos(0, 3, 14) or {}, "type")
end, { "regexp" })

vim.fn.append("$", { "fn half(size) {", "  print(twice(si " })
eventually("a half-typed file has problems", function() return #problems() > 0 end, true)
go([[(si\zs $]])
same("completion", each(ask("completion").items, "label"), { "size" })
same("the signature", each(ask("signatureHelp").signatures, "label"), { "twice(n)" })
same("the outline", each(ask("documentSymbol"), "name"), { "total", "half" })
go("twice(si")
same("hover", ask("hover").contents.value, "```grid\nfn twice(n)\n```\n\nDoubles n\\.")
same("references", #ask("references", { context = { includeDeclaration = true } }), 3)

vim.lsp.buf.rename("double")
eventually("rename", line(6), "  print(double(si ")
vim.lsp.buf.definition()
eventually("the definition, in the included file", function()
  return { vim.fn.expand("%:t"), vim.fn.getline("."), vim.fn.col(".") }
end, { "lib.grid", "fn double(n) { return 2 * n }", 4 })

local client = vim.lsp.get_clients({ name = "grid" })[1]
client:stop()
eventually("the server exits", function() return client.rpc.is_closing() end, true)
